import { readTextFile } from '@verbport/runner';
import { messageOf, setupError } from '@verbport/schema-core';
import type { ResolvedSource } from './description.js';

/** A source's variables as text, and those of the values that are secrets: the ones that it names and does not hold. */
export function readVariables(
  { name, env = {} }: ResolvedSource,
  withheld: readonly string[] = [],
): { readonly env: Record<string, string>; readonly secrets: string[] } {
  const values: Record<string, string> = {};
  const secrets: string[] = [];
  for (const [key, value] of Object.entries(env)) {
    try {
      values[key] = typeof value === 'string' ? value : readSecret(value, withheld);
    } catch (error) {
      throw setupError('missing_secret', `The source "${name}" has no value for ${key}. ${messageOf(error)}`);
    }
    if (typeof value !== 'string') secrets.push(values[key]);
  }
  return { env: values, secrets };
}

function readSecret(place: { readonly env: string } | { readonly file: string }, withheld: readonly string[]): string {
  if ('file' in place) {
    // Editors and `echo` end a file with a line break, which is no part of the secret.
    const text = readTextFile(place.file).replace(/\n+$/, '');
    if (text !== '') return text;
    throw new Error(`${place.file} is empty.`);
  }
  if (['VERBPORT_TOKEN', ...withheld].includes(place.env)) {
    throw new Error(`${place.env} holds one of the server's own tokens, which no program may see.`);
  }
  const value = process.env[place.env];
  if (value) return value;
  throw new Error(`${place.env} is not set where the server starts. A desktop client passes few variables on.`);
}
