export type { ParameterDeclaration, VerbDeclaration } from './declarations.js';
export { type CommanderProgram, type FromCommanderOptions, fromCommander } from './from-commander.js';
