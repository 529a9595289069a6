import type { Catalog, Gap, Verb } from './catalog.js';
import { setupError } from './fault.js';
import { snakeCase, verbId } from './names.js';

/** Throws a `SetupError` that names each gap and its reason, so that no verb silently loses its parameters. */
export function assertCoverage(catalog: Catalog): void {
  const gaps = catalog.gaps.filter(({ skipped }) => !skipped);
  if (gaps.length === 0) return;
  const lines = gaps.map((gap) => `  ${verbId(catalog.name, gap.path)}: ${gap.reason}`);
  throw setupError('coverage_gap', [`Some commands of "${catalog.name}" could not be read:`, ...lines].join('\n'));
}

/** The catalog of a source that could not be read at all. Rules about it are kept, and its calls are told the reason. */
export function unreadCatalog(name: string, reason: string): Catalog {
  return { version: 1, name, verbs: [], gaps: [{ path: [], reason }] };
}

/**
 * The catalog of just these command keys (`live.iva_wallet.pull`), in their order, from one pass over the tree.
 * A stale key gives an argument-free verb over its naive path. A key under a gap does too, and stays a gap.
 */
export function buildVerbs(catalog: Catalog, keys: readonly string[]): Catalog {
  const known = new Map(catalog.verbs.map((verb) => [dottedKey(verb.path), verb]));
  const spelt = new Map(catalog.verbs.map((verb) => [verb.path.join('.'), verb]));
  const gaps: Gap[] = [];
  const verbs = keys.map((key): Verb => {
    const verb = spelt.get(key) ?? known.get(dottedKey(key.split(/[. ]/)));
    if (verb) return verb;
    const fallback = naiveVerb(key);
    const gap = catalog.gaps.find(({ path }) => dottedKey(fallback.path.slice(0, path.length)) === dottedKey(path));
    if (gap) gaps.push({ path: fallback.path, reason: gap.reason });
    return fallback;
  });
  return { ...catalog, verbs, gaps };
}

/** The verb for one command key. It never throws: a stale or unreadable key gives an argument-free verb. */
export function buildVerb(catalog: Catalog, key: string): Verb {
  return buildVerbs(catalog, [key]).verbs[0] ?? naiveVerb(key);
}

function dottedKey(path: readonly string[]): string {
  return path.map(snakeCase).join('.');
}

function naiveVerb(key: string): Verb {
  return { path: key.replaceAll('_', '-').split(/[. ]/).filter(Boolean), summary: '', parameters: [] };
}
