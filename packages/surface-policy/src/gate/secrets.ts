import {
  findParameter,
  isRecord,
  type Json,
  type JsonObject,
  type Parameter,
  snakeCase,
  type Verb,
} from '@verbport/schema-core';

const MASK = '***';
const SECRET_NAME =
  /(token|password|passwd|passphrase|secret|credentials?|(^|_)(pass|pwd|pin|otp|auth|authorization|bearer|cookie)|(api|access|secret|private|signing|license|encryption)_?key|secret_(string|value))(_arg|_parent)?$/;

/** Whether a parameter is named like a token or a password. `token_file` names a place, and a switch hides nothing. */
export function looksSecret({ name, type }: Parameter): boolean {
  return type !== 'boolean' && SECRET_NAME.test(snakeCase(name));
}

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
    Object.entries(value).map(([key, member]) => [
      key,
      SECRET_NAME.test(snakeCase(key)) ? maskWhole(member) : maskNested(member),
    ]),
  );
}
