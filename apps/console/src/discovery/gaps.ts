import { type Catalog, verbId } from '@verbport/schema-core';
import { count, someOf } from '../terminal/phrases.js';

/** The warning for a catalog with gaps. It tells a command that is left out from one that is served in part. */
export function describeGaps({ name, verbs, gaps }: Catalog): string {
  const served = new Set([name]);
  for (const { path } of verbs) {
    for (let depth = 1; depth <= path.length; depth++) served.add(verbId(name, path.slice(0, depth)));
  }
  const gapIds = [...new Set(gaps.map(({ path }) => verbId(name, path)))];
  const missing = gapIds.filter((id) => !served.has(id));
  const partial = gapIds.filter((id) => served.has(id));
  return [
    `"${name}" has ${count(gaps.length, 'gap')}.`,
    ...(missing.length > 0 ? [`Not served: ${someOf(missing)}.`] : []),
    ...(partial.length > 0 ? [`Served only in part: ${someOf(partial)}.`] : []),
    '"verbport inspect" gives the reasons.',
  ].join(' ');
}
