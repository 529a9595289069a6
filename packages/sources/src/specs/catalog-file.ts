import { dirname, extname, resolve } from 'node:path';
import { fromUsageSpec } from '@verbport/adapters-spec';
import { readTextFile } from '@verbport/runner';
import { messageOf, setupError } from '@verbport/schema-core';
import type { FreshCatalog } from '../cache/slot.js';
import { SPEC_SCRIPT } from '../child-scripts.js';
import { ChildLink } from '../modules/supervisor/link.js';
import type { SourcePlan } from '../open-options.js';
import { readSavedCatalogs } from './saved-catalogs.js';

/** Reads a source's `catalog`: a catalog that was saved by `inspect --json`, a usage spec or a Fig spec. */
export async function readCatalogFile(file: string, plan: SourcePlan): Promise<FreshCatalog> {
  const { name } = plan;
  const catalogs = readSavedCatalogs(file);
  if (!catalogs) return extname(file).toLowerCase() === '.kdl' ? readUsageFile(file, name) : readFigFile(file, plan);
  const catalog = catalogs.length === 1 ? catalogs[0] : catalogs.find((saved) => saved.name === name);
  if (catalog) return { adapter: 'catalog', catalog: { ...catalog, name }, files: [file] };
  const names = catalogs.map((saved) => `"${saved.name}"`).join(', ');
  throw setupError('bad_catalog', `${file} has no catalog named "${name}". Name the source after one of: ${names}.`);
}

async function readUsageFile(file: string, name: string): Promise<FreshCatalog> {
  const files = [file];
  const include = (path: string, from: string): { file: string; text: string } => {
    const included = resolve(dirname(from), path);
    files.push(included);
    return { file: included, text: readTextFile(included) };
  };
  return { adapter: 'spec', catalog: await fromUsageSpec(readTextFile(file), { name, file, include }), files };
}

// A Fig spec may be JavaScript, or name a neighbour that is. Like all wrapped code, that runs in a child.
async function readFigFile(file: string, plan: SourcePlan): Promise<FreshCatalog> {
  const link = new ChildLink([SPEC_SCRIPT, file, plan.name], plan.launch);
  try {
    const { catalog, files } = await link.expect('spec', `Loading ${file}`, plan.signal);
    return { adapter: 'spec', catalog, files };
  } catch (error) {
    throw setupError('bad_spec', messageOf(error));
  } finally {
    await link.child.end();
  }
}
