export { declareVerbs, type ParameterDeclaration, unknownName, type VerbDeclaration } from './adapting/declarations.js';
export { belowFixedArguments, type FixedArguments } from './adapting/fixed-arguments.js';
export { createScreen, type Environment, type Screen } from './adapting/shown-values.js';
export { type BuiltArgv, buildArgv } from './argv/build-argv.js';
export type { ArgvPart, Encoding, Fallback, Reject, Separator, Slot } from './argv/template.js';
export type {
  Case,
  Catalog,
  Effect,
  Field,
  Gap,
  Json,
  JsonObject,
  Parameter,
  Shape,
  ValueType,
  Verb,
} from './catalog.js';
export { assertCoverage, buildVerb, buildVerbs, unreadCatalog } from './coverage.js';
export { type Fault, type Faults, isSetupError, messageOf, refusalText, type SetupError, setupError } from './fault.js';
export { fromJsonText } from './input/convert.js';
export { type ParsedInput, parseInput } from './input/parse-input.js';
export { asTyped } from './input/repeats.js';
export { elementsOf, isJson, isRecord, isSameJson, ownField } from './json.js';
export { type InputSchema, toJsonSchema } from './json-schema.js';
export type { Launch, LaunchWrap } from './launch.js';
export { nameParameters, oneLine, snakeCase, verbId } from './names.js';
export { nearest } from './nearest.js';
export type { CallSelector, Effects, Examples, Pack, PackNeed, PatternTest, ValueTest } from './pack.js';
export type { SandboxProfile, SandboxSettings, SourceSandboxing } from './sandbox.js';
export { isSecret, isSecretName, withoutSecretDefault } from './secrets.js';
export type {
  Call,
  CallContext,
  Failure,
  Outcome,
  Program,
  Run,
  RunOptions,
  RunResult,
  SecretFinder,
  Source,
  StagePipes,
  Success,
  TextRange,
} from './source.js';
export { findParameter, flagOf, inSchemaOrder, takesOf } from './spelling.js';
export { type ToolNameOptions, toolNames } from './tool-names.js';
export { addToWords } from './words/add-to-words.js';
export { type Misreading, type Reading, type ReadWordsOptions, readWords } from './words/read-words.js';
