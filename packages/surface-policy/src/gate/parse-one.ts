import { type Json, type Parameter, parseInput } from '@verbport/schema-core';

/** One value as `parseInput` would give it, so that `"3"` and `3` agree. `undefined` if it is refused. */
export function parseOne(parameter: Parameter, value: Json): Json | undefined {
  const alone = { ...parameter, name: 'value', requiredWith: undefined, cases: undefined };
  const parsed = parseInput({ path: [], summary: '', parameters: [alone] }, { value });
  return parsed.ok ? parsed.input.value : undefined;
}

/** The same, for one element if the parameter is a list. */
export function parseElement(parameter: Parameter, value: Json): Json | undefined {
  return parseOne({ ...parameter, multiple: false }, value);
}
