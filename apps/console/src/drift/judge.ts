import type { Settings } from '@verbport/mcp-server';
import { type Catalog, isSetupError } from '@verbport/schema-core';
import { createSurface } from '@verbport/surface-policy';
import type { Change } from './compare.js';

/** A change, and whether it lets an agent do harm that it could not before. */
export interface JudgedChange extends Change {
  readonly destructive: boolean;
}

/** Marks each verb or parameter that is destructive now, and was absent or harmless before. */
export function judgeChanges(
  changes: readonly Change[],
  context: { readonly saved: readonly Catalog[]; readonly present: readonly Catalog[]; readonly settings: Settings },
): JudgedChange[] {
  const [before, after] = [context.saved, context.present].map((catalogs) => harmOf(catalogs, context.settings));
  return changes.map((change) => ({ ...change, destructive: after?.(change) === true && !before?.(change) }));
}

function harmOf(catalogs: readonly Catalog[], { effects }: Settings): (change: Change) => boolean {
  const destructive = (effects?.destructive ?? []).filter((selector) => matchesAny(catalogs, selector));
  const surface = createSurface(catalogs, { effects: { destructive } });
  const entries = new Map(surface.entries.map((entry) => [entry.id, entry]));
  return ({ command, parameter }) => {
    const entry = entries.get(command);
    if (!entry) return false;
    if (parameter === undefined) return surface.view(entry).effect === 'destructive';
    const parameters = entry.verb.parameters.filter(({ name }) => name === parameter);
    // The verb is judged as if this were its only parameter.
    const { effect, highestEffect } = surface.view({ ...entry, verb: { ...entry.verb, parameters } });
    return effect !== 'destructive' && highestEffect === 'destructive';
  };
}

// Drift is just what leaves a rule with nothing to match, and that must not hide the drift.
function matchesAny(catalogs: readonly Catalog[], selector: string): boolean {
  try {
    createSurface(catalogs, { effects: { destructive: [selector] } });
    return true;
  } catch (error) {
    if (isSetupError(error)) return false;
    throw error;
  }
}
