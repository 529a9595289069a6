import { nearest, type Verb } from '@verbport/schema-core';
import type { CatalogIssue } from './issues.js';

/** The mistakes that only show between two values, which a schema cannot see. */
export function findInconsistencies(verbs: readonly Verb[]): CatalogIssue[] {
  const twins = repeats(verbs.map(({ path }) => path.join(' '))).map(({ index, name }) => ({
    path: ['verbs', index, 'path'],
    message: `An earlier verb has the path "${name}". Remove one, or change its path.`,
  }));
  const within = verbs.flatMap((verb, index) =>
    [...checkParameters(verb), ...checkTemplate(verb)].map(({ path, message }) => ({
      path: ['verbs', index, ...path],
      message,
    })),
  );
  return [...twins, ...within];
}

function checkParameters({ parameters }: Verb): CatalogIssue[] {
  return repeats(parameters.map(({ name }) => name)).map(({ index, name }) => ({
    path: ['parameters', index, 'name'],
    message: `This verb already has a parameter "${name}". Remove one, or rename it.`,
  }));
}

function checkTemplate({ argv, parameters }: Verb): CatalogIssue[] {
  if (!argv) return [];
  const names = parameters.map(({ name }) => name);
  const placed = argv.map((part) => (typeof part === 'object' && 'parameter' in part ? part.parameter : undefined));
  const unknown = placed.flatMap((name, index) => {
    if (name === undefined || names.includes(name)) return [];
    const meant = nearest(name, names);
    const advice = meant ? `Did you mean "${meant}"?` : 'Declare it, or remove it from "argv".';
    return { path: ['argv', index, 'parameter'], message: `This verb has no parameter "${name}". ${advice}` };
  });
  const missing = names.flatMap((name, index) => {
    const message = `"argv" has no place for "${name}". Add { "parameter": "${name}" } where it should be sent.`;
    return placed.includes(name) ? [] : { path: ['parameters', index, 'name'], message };
  });
  return [...unknown, ...missing];
}

function repeats(names: readonly string[]): { index: number; name: string }[] {
  const seen = new Set<string>();
  return names.flatMap((name, index) => {
    const isRepeat = seen.has(name);
    seen.add(name);
    return isRepeat ? { index, name } : [];
  });
}
