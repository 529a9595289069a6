import type { Verb } from '../catalog.js';
import type { Fault } from '../fault.js';
import { snakeCase } from '../names.js';
import { nearest } from '../nearest.js';
import { findParameter } from '../spelling.js';
import type { Sent } from './flatten.js';
import { preview } from './limits.js';

const MOST_NAMES_LISTED = 30;

/** The fault for a key that names no parameter, with what was probably meant. */
export function unknownParameter(verb: Verb, { keys, isGroup }: Sent): Fault {
  const key = keys.join('.');
  const message = isGroup
    ? `${preview(key)} is a group: send an object, or its fields by their dotted names. ${listNames(verb)}`
    : `Unknown parameter ${preview(key)}. ${suggestion(verb, key)}`;
  return { parameter: key, message };
}

function suggestion(verb: Verb, key: string): string {
  const negated = verb.parameters.find(({ offFlag }) => offFlag && snakeCase(offFlag) === snakeCase(key));
  if (negated) return `Did you mean "${negated.name}": false?`;
  const map = findParameter(verb, key.slice(0, Math.max(0, key.lastIndexOf('.'))));
  if (map?.type === 'object' && !map.multiple) return `Send it as a key inside the object "${map.name}".`;
  const names = verb.parameters.map(({ name }) => name);
  const close = findParameter(verb, `-${key}`)?.name ?? findParameter(verb, `--${key}`)?.name ?? nearest(key, names);
  return close ? `Did you mean "${close}"?` : listNames(verb);
}

function listNames(verb: Verb): string {
  const names = verb.parameters.map(({ name }) => name);
  if (names.length === 0) return 'This command takes none.';
  const more = names.length - MOST_NAMES_LISTED;
  return `It takes: ${names.slice(0, MOST_NAMES_LISTED).join(', ')}${more > 0 ? ` and ${more} more` : ''}.`;
}
