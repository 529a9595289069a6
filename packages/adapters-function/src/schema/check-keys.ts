import { nearest } from '@verbport/schema-core';

/** What other libraries call each of our keys. */
const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  arguments: ['args', 'input', 'inputSchema', 'input_schema', 'parameters', 'params'],
  handler: ['execute', 'run', 'fn', 'func', 'action', 'callback', 'invoke'],
  effect: ['annotations', 'readOnly', 'readonly', 'destructive'],
  description: ['summary', 'help', 'doc', 'desc'],
  choices: ['enum', 'values', 'options'],
  of: ['items'],
  fields: ['properties'],
  minimum: ['min'],
  maximum: ['max'],
};

/** Our key for one that is usual elsewhere, or else the key itself. */
export function ourKey(key: string): string {
  return Object.keys(OTHER_NAMES).find((ours) => OTHER_NAMES[ours]?.includes(key)) ?? key;
}

/** Throws on a key that is not known, since a misspelt `required` or `effect` would otherwise be lost. */
export function checkKeys(owner: string, object: object, known: readonly string[]): void {
  const key = Object.keys(object).find((each) => !known.includes(each));
  if (key === undefined) return;
  const close = known.includes(ourKey(key)) ? ourKey(key) : nearest(key, known);
  const hint = close ? `Did you mean "${close}"?` : `The keys are: ${known.join(', ')}.`;
  throw new Error(`${owner} has the unknown key "${key}". ${hint}`);
}
