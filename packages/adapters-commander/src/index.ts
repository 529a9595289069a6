export type { ParameterDeclaration, VerbDeclaration } from '@verbport/schema-core';
export { type CommanderProgram, type FromCommanderOptions, fromCommander } from './from-commander.js';
