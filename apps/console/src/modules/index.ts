export { moduleSource } from './module-source.js';
