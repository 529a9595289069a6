import { type Effect, type Json, ownField } from '@verbport/schema-core';
import type { Declaration, HandlerContext, JsonSchema, StandardSchema, ValidatorAnswer } from './declaration.js';
import { dateReviver } from './schema/dates.js';
import { jsonSchemaCheck } from './schema/json-schema-check.js';

/** How to call a plain function, as data. */
export interface Signature {
  readonly description: string;
  readonly effect?: Effect;
  readonly schema: JsonSchema;
  /** What each of its parameters gets, in order. */
  readonly parameters: readonly Binding[];
}

/** Where one parameter of a plain function gets its value. */
export interface Binding {
  /** `field` is the input's field `key`, and `input` the whole of it. `optional-input` is left out when empty. */
  readonly from: 'field' | 'input' | 'optional-input' | 'signal' | 'context';
  readonly key?: string;
  /** The field of this object that takes the abort signal. */
  readonly signalAt?: string;
  /** Stands in for this object when it is left out, so that the signal still arrives. */
  readonly ifAbsent?: Json;
}

/** For each exported function: its signature, why it has none, or that its author keeps it from being served. */
export type Signatures = Readonly<Record<string, Signature | { readonly gap: string } | { readonly isHidden: true }>>;

/** Marks the validator of a signature, which knows only types. */
export const SIGNATURE_VENDOR = 'verbport';

type FunctionInput = Record<string, unknown>;

/** The declaration of a plain function. */
export function declareSignature(
  signature: Signature,
  target: (...values: unknown[]) => unknown,
): Declaration<FunctionInput> {
  const { description, effect, schema, parameters } = signature;
  // As a Standard Schema it is only checked: the function applies its own defaults.
  const validator: StandardSchema = { '~standard': { vendor: SIGNATURE_VENDOR, validate: validatorOf(schema) } };
  const handler = (input: FunctionInput, context: HandlerContext): unknown =>
    target(...parameters.map((binding) => bind(binding, input, context)));
  return { description, effect, schema, arguments: validator, handler };
}

function validatorOf(schema: JsonSchema): (value: unknown) => ValidatorAnswer {
  const [check, withDates] = [jsonSchemaCheck(schema), dateReviver(schema)];
  return (value) => {
    const verdict = check(value);
    return verdict.issues ? verdict : { value: withDates(value) };
  };
}

function bind({ from, key = '', signalAt, ifAbsent }: Binding, input: FunctionInput, context: HandlerContext): unknown {
  const unlessEmpty = Object.keys(input).length > 0 ? input : undefined;
  const { signal } = context;
  const given = { field: ownField(input, key), input, 'optional-input': unlessEmpty, signal, context }[from];
  const value = given === undefined ? structuredClone(ifAbsent) : given;
  const takesSignal = signalAt !== undefined && value !== undefined && value !== null;
  return takesSignal ? { ...value, [signalAt]: signal } : value;
}
