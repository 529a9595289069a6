export type { ParameterDeclaration, VerbDeclaration } from '@verbport/schema-core';
export { type FromYargsOptions, fromYargs, type YargsParser } from './from-yargs.js';
