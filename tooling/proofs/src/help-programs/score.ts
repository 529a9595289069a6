import { type Catalog, type Parameter, takesOf } from '@verbport/schema-core';
import type { Truth } from './truth/truth.js';

/** How much of something was found, and what was not. */
export interface Share {
  readonly total: number;
  readonly missed: readonly string[];
}

/** A catalog against the truth. */
export interface Score {
  readonly commands: Share;
  readonly options: Share;
  readonly invented: readonly string[];
}

/** Counts a command as found if it is a verb, and an option if some spelling of a parameter has its arity. */
export function score(catalog: Catalog, truth: Truth): Score {
  const verbs = new Map(catalog.verbs.map((verb) => [verb.path.join(' '), verb]));
  const ids = truth.commands.map(({ path }) => path.join(' '));
  const real = new Set([...ids, ...(truth.others ?? [])]);
  const isUnjudged = (id: string): boolean => truth.opaque?.some((parent) => id.startsWith(`${parent} `)) ?? false;
  const isFound = (id: string): boolean =>
    verbs.has(id) || [...verbs.keys()].some((other) => other.startsWith(`${id} `) && isUnjudged(other));
  const options = truth.commands.flatMap(({ path, needsValue }) =>
    Object.entries(needsValue).map(([flag, needs]) => ({
      id: [...path, flag].join(' '),
      isRight: verbs.get(path.join(' '))?.parameters.some((parameter) => hasArity(parameter, flag, needs)) ?? false,
    })),
  );
  return {
    commands: { total: ids.length, missed: ids.filter((id) => !isFound(id)) },
    options: { total: options.length, missed: options.filter(({ isRight }) => !isRight).map(({ id }) => id) },
    invented: [...verbs.keys()].filter((id) => id !== '' && !real.has(id) && !isUnjudged(id)),
  };
}

/** The part of a share that was found, from 0 to 1. */
export function fractionOf({ total, missed }: Share): number {
  return total === 0 ? 0 : 1 - missed.length / total;
}

function hasArity(parameter: Parameter, flag: string, needsValue: boolean): boolean {
  if (parameter.offFlag === flag) return !needsValue;
  const isNamed = parameter.flag === flag || parameter.flagAliases?.includes(flag) === true;
  return isNamed && (takesOf(parameter) === 'value') === needsValue;
}
