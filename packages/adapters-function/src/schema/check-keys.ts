import { nearest } from '@verbport/schema-core';

/** Throws on a key that is not known, since a misspelt `required` or `effect` would otherwise be lost. */
export function checkKeys(owner: string, object: object, known: readonly string[]): void {
  const key = Object.keys(object).find((each) => !known.includes(each));
  if (key === undefined) return;
  const close = nearest(key, known);
  const hint = close ? `Did you mean "${close}"?` : `The keys are: ${known.join(', ')}.`;
  throw new Error(`${owner} has the unknown key "${key}". ${hint}`);
}
