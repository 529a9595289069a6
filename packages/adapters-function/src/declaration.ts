import { type Effect, isRecord, type Json } from '@verbport/schema-core';

/** A JSON Schema, of draft 7 or 2020-12. */
export type JsonSchema = Readonly<Record<string, unknown>>;

/** The part of the Standard Schema interface (standardschema.dev) that is used here. */
export interface StandardSchema<Output = unknown> {
  readonly '~standard': {
    readonly vendor: string;
    readonly validate: (value: unknown) => ValidatorAnswer<Output> | Promise<ValidatorAnswer<Output>>;
    readonly types?: { readonly output: Output } | undefined;
  };
}

/** A validator's answer: the value to use, or what is wrong and where. */
export type ValidatorAnswer<Output = unknown> =
  { readonly value: Output; readonly issues?: undefined } | { readonly issues: readonly Issue[] };

/** One thing that a validator found wrong. */
export interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

/** The type of a listed argument, or of a list's elements. */
export interface ArgumentType {
  /**
   * `string`, `integer`, `positive_integer`, `non_negative_integer`, `number`, `boolean`, `enum`, `list`, `map`,
   * `key_value_list` or `any`. Any other name accepts anything.
   */
  readonly type?: string;
  readonly choices?: readonly Json[];
  /** A list's elements, or a free-form map's values. */
  readonly of?: string | ArgumentType;
  /** A map's fields. Without them it is free-form. */
  readonly fields?: readonly Argument[];
  readonly nullable?: boolean;
  readonly minimum?: number;
  readonly maximum?: number;
}

/** One entry of a plain declaration list. */
export interface Argument extends ArgumentType {
  readonly name: string;
  readonly required?: boolean;
  /** Required only for these values of a sibling, such as `{ action: ['add'] }`. */
  readonly requiredFor?: Readonly<Record<string, readonly Json[]>>;
  readonly default?: Json;
  readonly description?: string;
}

/** What a handler gets beside its arguments. */
export interface HandlerContext {
  /** Aborted when the call is cancelled or runs out of time. */
  readonly signal: AbortSignal;
  readonly progress: (message: string) => void;
}

/** A function and what it takes. Any object of this shape will do. */
export interface Declaration<Input = never> {
  /** The verb, with spaces between the words of its path. By default its key: `moveTo` is `move-to`. */
  readonly name?: string;
  readonly description?: string;
  readonly effect?: Effect;
  readonly aliases?: readonly string[];
  readonly keywords?: readonly string[];
  readonly arguments?: StandardSchema | JsonSchema | readonly Argument[];
  /** Advertised in place of the schema derived from `arguments`, which then only validates. */
  readonly schema?: JsonSchema;
  readonly handler: (input: Input, context: HandlerContext) => unknown;
}

/** Gives a handler the input type of its Standard Schema. It changes nothing at run time. */
export function defineFunction<Input>(
  declaration: Declaration<Input> & { readonly arguments?: StandardSchema<Input> | JsonSchema | readonly Argument[] },
): Declaration<Input> {
  return declaration;
}

/** Whether a value is a declaration. It goes by shape, so that a module needs no import from this package. */
export function isDeclaration(value: unknown): value is Declaration {
  return isRecord(value) && typeof value.handler === 'function';
}
