export { type FromOclifOptions, fromOclifManifest } from './from-oclif-manifest.js';
