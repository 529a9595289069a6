export { effectSelectorsSchema, examplesSchema } from './effects-schema.js';
export { type PackFile, packSchema } from './pack-schema.js';
