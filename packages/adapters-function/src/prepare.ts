import { isRecord, snakeCase, type Verb } from '@verbport/schema-core';
import { type Declaration, isDeclaration } from './declaration.js';
import { type FlatArguments, flatten } from './flat/flatten.js';
import { checkKeys } from './schema/check-keys.js';
import { type Arguments, readArguments } from './schema/read-arguments.js';
import { toShape } from './shape/to-shape.js';
import { compact } from './shape/union.js';

/** A declaration that has been read, ready to call. */
export interface Prepared extends Arguments {
  readonly declaration: Declaration;
  readonly layout: FlatArguments;
  readonly verb: Verb;
}

const KEYS = ['name', 'description', 'effect', 'aliases', 'keywords', 'arguments', 'schema', 'handler'];
const EFFECTS = ['read', 'write', 'destructive'];

/** The verb path of a function's name: `moveTo` is `move-to`, and `arm moveTo` has two words. */
export function verbPath(name: string): string[] {
  const words = name.split(' ').filter(Boolean);
  return words.map((word) => snakeCase(word).replaceAll('_', '-') || word);
}

/** Reads one declaration. It throws the reason when it cannot be served. */
export function prepare(path: readonly string[], declaration: Declaration): Prepared {
  if (isRecord(declaration)) checkKeys('It', declaration, KEYS);
  if (!isDeclaration(declaration)) throw new Error('It is not a declaration: an object with a "handler" function.');
  const { effect, aliases, keywords, description } = declaration;
  if (effect !== undefined && !EFFECTS.includes(effect)) {
    throw new Error(`Its effect is "${effect}". Use one of: ${EFFECTS.join(', ')}.`);
  }
  if ([aliases, keywords].some((words = []) => !Array.isArray(words) || words.some((w) => typeof w !== 'string'))) {
    throw new Error('Its "aliases" and "keywords" must be lists of strings.');
  }
  const declared = readArguments(declaration);
  const layout = flatten(toShape(declared.schema));
  const summary = String(description ?? layout.shape.help ?? '')
    .replace(/\s+/g, ' ')
    .trim();
  const verb = compact({ path, aliases, keywords, summary, effect, parameters: layout.parameters });
  return { ...declared, declaration, layout, verb };
}
