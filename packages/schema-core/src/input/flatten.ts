import type { Parameter, Verb } from '../catalog.js';
import { isRecord } from '../json.js';
import { snakeCase } from '../names.js';
import { findParameter } from '../spelling.js';
import { fromJsonText } from './convert.js';

/** One value that was sent, under the keys that led to it. */
export interface Sent {
  readonly keys: readonly string[];
  readonly raw: unknown;
  readonly parameter?: Parameter;
  /** Set when the keys name a group, but the value is no object. */
  readonly isGroup?: boolean;
}

/** Opens nested, dotted and mixed input down to the verb's parameters, and no further. */
export function flatten(verb: Verb, fields: Readonly<Record<string, unknown>>, above: readonly string[] = []): Sent[] {
  return Object.entries(fields).flatMap(([key, raw]): Sent[] => {
    const keys = [...above, key];
    const parameter = findParameter(verb, keys.join('.'));
    if (!namesGroup(verb, keys.join('.'))) return [{ keys, raw, parameter }];
    const inside = parameter?.type === 'string' ? raw : fromJsonText(raw);
    if (isRecord(inside)) return openGroup(verb, inside, keys, parameter);
    if (parameter) return [{ keys, raw, parameter }];
    return raw === null || raw === undefined || raw === '' ? [] : [{ keys, raw, isGroup: true }];
  });
}

// A group that takes undeclared keys has a map parameter of its own name. Declared fields never travel inside it.
function openGroup(verb: Verb, inside: Record<string, unknown>, keys: string[], own: Parameter | undefined): Sent[] {
  if (own?.type !== 'object') return flatten(verb, inside, keys);
  const isDeclared = ([key]: [string, unknown]): boolean => {
    const dotted = [...keys, key].join('.');
    return findParameter(verb, dotted) !== undefined || namesGroup(verb, dotted);
  };
  const entries = Object.entries(inside);
  const others = entries.filter((entry) => !isDeclared(entry));
  const declared = flatten(verb, Object.fromEntries(entries.filter(isDeclared)), keys);
  return others.length > 0 ? [...declared, { keys, raw: Object.fromEntries(others), parameter: own }] : declared;
}

function namesGroup(verb: Verb, key: string): boolean {
  const nested = verb.parameters.filter(({ name }) => name.includes('.'));
  if (nested.length === 0) return false;
  const prefix = `${key.split('.').map(snakeCase).join('.')}.`;
  return nested.some(
    ({ name, flagAliases }) => name.startsWith(prefix) || flagAliases?.some((alias) => alias.startsWith(`${key}.`)),
  );
}
