export {
  type Argument,
  type ArgumentType,
  type Declaration,
  defineFunction,
  type HandlerContext,
  type JsonSchema,
  type StandardSchema,
} from './declaration.js';
export { type Declarations, type FunctionOptions, fromFunctions } from './from-functions.js';
export { fromModule, type ModuleOptions } from './from-module.js';
export { DATE_SCHEMA } from './schema/dates.js';
export type { Binding, Signature, Signatures } from './signature.js';
