import { setupError } from '@verbport/schema-core';
import type { Reading } from '../cache/slot.js';
import type { ProgramPlan } from '../open-program.js';
import { fromSavedForm, openCatalogFile } from './saved-catalogs.js';

/** Reads a source's `catalog`: a catalog that was saved by `inspect --json`, or a Fig spec. */
export async function readCatalogFile(file: string, { name }: ProgramPlan): Promise<Reading> {
  const { document, isOurs } = openCatalogFile(file);
  if (!document || !isOurs) {
    const { readSpecFile } = await import('./fig-file.js');
    return { ...(await readSpecFile({ file, name, json: document?.value })), adapter: 'spec' };
  }
  const catalogs = fromSavedForm(document);
  const catalog = catalogs.length === 1 ? catalogs[0] : catalogs.find((saved) => saved.name === name);
  if (catalog) return { adapter: 'catalog', catalog: { ...catalog, name }, files: [file] };
  const names = catalogs.map((saved) => `"${saved.name}"`).join(', ');
  throw setupError('bad_catalog', `${file} has no catalog named "${name}". Name the source after one of: ${names}.`);
}
