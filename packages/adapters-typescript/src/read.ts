// Everything that needs the compiler is behind this file, which loads on first use.
export { emitScripts } from './program/emit.js';
export { openProject } from './program/project.js';
export { signaturesOf } from './signature/exports.js';
