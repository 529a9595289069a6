import { buildArgv, type JsonObject, ownField } from '@verbport/schema-core';
import type { RuledVerb } from '../rules/ruled-verb.js';

/** What in a call would make the parser read more options from a file, as words for a message. */
export function findOptionsFile(ruled: RuledVerb, input: JsonObject, words?: readonly string[]): string | undefined {
  const { whole, limits } = ruled;
  // The operator has chosen those files, and answers for what they hold.
  const chosen = limits.filter(({ constraint }) => constraint.oneOf || constraint.value !== undefined);
  const config = whole.parameters.find(
    (one) =>
      one.readsOptions && ownField(input, one.name) !== undefined && !chosen.some(({ parameter }) => parameter === one),
  );
  if (config) return `"${config.name}"`;
  const prefix = whole.argumentFilePrefix;
  if (prefix === undefined) return undefined;
  const built = buildArgv(whole, input);
  const isUsed = (words ?? (built.ok ? built.argv : [])).some((word) => word.startsWith(prefix));
  return isUsed ? `A word that starts with "${prefix}"` : undefined;
}
