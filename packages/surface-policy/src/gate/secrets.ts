import { findParameter, isRecord, isSecretName, type Json, type JsonObject, type Verb } from '@verbport/schema-core';

const MASK = '***';

/** Input fit to echo. The value of a key that the verb does not know is masked too: it may be a misspelt secret. */
export function maskInput(verb: Verb | undefined, input: Readonly<Record<string, unknown>>): JsonObject {
  return Object.fromEntries(
    Object.entries(input).map(([key, value]) => {
      const parameter = verb && findParameter(verb, key);
      return [key, parameter && !parameter.secret ? maskNested(value) : maskWhole(value)];
    }),
  );
}

function maskWhole(value: unknown): Json {
  if (typeof value === 'boolean') return value;
  return Array.isArray(value) ? value.map(() => MASK) : MASK;
}

function maskNested(value: unknown): Json {
  if (Array.isArray(value)) return value.map(maskNested);
  if (!isRecord(value)) return (value ?? null) as Json;
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [key, isSecretName(key) ? maskWhole(member) : maskNested(member)]),
  );
}
