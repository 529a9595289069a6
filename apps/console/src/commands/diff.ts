import { resolve } from 'node:path';
import { type Catalog, setupError } from '@verbport/schema-core';
import type { ResolvedSource } from '@verbport/sources';
import { readSavedCatalogs } from '@verbport/sources/saved';
import { jsonOption, type SetupFlags, sourceOptions } from '../config/flags.js';
import { loadSetup } from '../config/setup.js';
import { compareCatalogs } from '../drift/compare.js';
import { judgeChanges } from '../drift/judge.js';
import { renderChanges } from '../drift/render.js';
import { openSources } from '../open-sources.js';
import { print, printJson } from '../terminal/print.js';
import type { CommandDefinition, Invocation } from './definition.js';

/** Stops an upgrade from quietly widening what an agent can do. */
export const command: CommandDefinition<SetupFlags> = {
  summary: 'Compare a saved catalog with the program as it is now, and exit 1 on drift',
  operand: { name: 'catalog', help: 'a file that "inspect --json" wrote' },
  options: [jsonOption(), ...sourceOptions()],
  examples: ['diff git.catalog.json -- git', 'diff catalog.json --json'],
  run: diff,
};

async function diff({ flags, operand: file, program }: Invocation<SetupFlags>): Promise<number> {
  const catalogs = readSaved(resolve(file));
  const setup = await loadSetup(flags, program);
  const { saved, plans } = match(catalogs, setup.plans);
  const sources = await openSources({ ...setup, plans: plans.map(asItIsNow), refresh: true });
  const present = sources.map(({ catalog }) => catalog);
  const changes = judgeChanges(compareCatalogs(saved, present), { saved, present, settings: setup.settings });
  if (flags.json) printJson({ drift: changes.length > 0, changes });
  else print(renderChanges(changes, file, plans.some(isPinned)));
  return changes.length > 0 ? 1 : 0;
}

function readSaved(file: string): Catalog[] {
  const catalogs = readSavedCatalogs(file);
  if (catalogs) return catalogs;
  throw setupError('bad_catalog', `${file} is not a saved catalog. Save one with "verbport inspect --json".`);
}

// A file of one catalog speaks of one source: the only one, or the one of its name.
function match(
  saved: Catalog[],
  plans: readonly ResolvedSource[],
): { saved: Catalog[]; plans: readonly ResolvedSource[] } {
  const only = saved.length === 1 ? saved[0] : undefined;
  const plan = plans.find(({ name }) => plans.length === 1 || name === only?.name);
  return only && plan ? { saved: [{ ...only, name: plan.name }], plans: [plan] } : { saved, plans };
}

// A source that is served from a saved catalog would always equal it. A verb that became a gap shows as removed.
function asItIsNow(plan: ResolvedSource): ResolvedSource {
  return { ...plan, allowGaps: true, catalog: isPinned(plan) ? undefined : plan.catalog };
}

function isPinned({ catalog }: ResolvedSource): boolean {
  return catalog !== undefined && readSavedCatalogs(catalog) !== undefined;
}
