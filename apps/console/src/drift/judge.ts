import type { Settings } from '@verbport/mcp-server';
import type { Catalog } from '@verbport/schema-core';
import { createSurface } from '@verbport/surface-policy';
import type { CatalogChange } from './compare.js';

/** A change, and whether it lets an agent do harm that it could not before. */
export interface JudgedChange extends CatalogChange {
  readonly destructive: boolean;
}

/** Marks each verb or parameter that is destructive now, and was absent or harmless before. */
export function judgeChanges(
  changes: readonly CatalogChange[],
  context: { readonly saved: readonly Catalog[]; readonly present: readonly Catalog[]; readonly settings: Settings },
): JudgedChange[] {
  const [before, after] = [context.saved, context.present].map((catalogs) => harmOf(catalogs, context.settings));
  return changes.map((change) => ({ ...change, destructive: after?.(change) === true && !before?.(change) }));
}

function harmOf(catalogs: readonly Catalog[], { effects }: Settings): (change: CatalogChange) => boolean {
  // Drift can leave a rule with nothing to match, and that must not hide the drift.
  const surface = createSurface(catalogs, { effects: { destructive: effects?.destructive } }, { skipChecks: true });
  const entries = new Map(surface.entries.map((entry) => [entry.id, entry]));
  return ({ command, parameter }) => {
    const entry = entries.get(command);
    if (!entry) return false;
    const { effect, changes } = surface.view(entry);
    if (parameter === undefined) return effect === 'destructive';
    return changes.some((change) => change.effect === 'destructive' && change.parameters.includes(parameter));
  };
}
