export { type OclifOptions, readOclif } from './read-oclif.js';
