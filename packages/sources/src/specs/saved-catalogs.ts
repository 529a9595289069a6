import { parseCatalog } from '@verbport/adapters-spec';
import { type Catalog, isRecord, setupError } from '@verbport/schema-core';
import { type JsonDocument, readJsonFile } from '../files/json-document.js';
import { describeMistakes } from '../files/mistakes.js';

/** The catalogs that `inspect --json` saved in a file, or nothing if the file is a spec. It throws a `SetupError`. */
export function readSavedCatalogs(file: string): Catalog[] | undefined {
  const { document, isOurs } = openCatalogFile(file);
  return document && isOurs ? fromSavedForm(document) : undefined;
}

/** The file's JSON if it is JSON, and whether that is meant as a catalog of ours and not as someone else's spec. */
export function openCatalogFile(file: string): { readonly document?: JsonDocument; readonly isOurs: boolean } {
  const document = /\.[cm]?[jt]s$/i.test(file) ? undefined : readJsonFile(file);
  const keys = isRecord(document?.value) ? Object.keys(document.value) : [];
  return { document, isOurs: keys.some((key) => ['version', 'verbs', 'gaps', 'catalogs'].includes(key)) };
}

/** The catalogs in a file that `inspect --json` wrote, and that a person may have edited since. */
export function fromSavedForm(document: JsonDocument): Catalog[] {
  const { value, placeOf } = document;
  if (!isRecord(value) || !('catalogs' in value)) return [checkCatalog(document, value, [])];
  if (value.version !== 1 || !Array.isArray(value.catalogs)) {
    const expected = 'A file of several catalogs is { "version": 1, "catalogs": [...] }.';
    throw setupError('bad_catalog', `${placeOf([value.version === 1 ? 'catalogs' : 'version'])}: ${expected}`);
  }
  return value.catalogs.map((catalog, index) => checkCatalog(document, catalog, ['catalogs', index]));
}

function checkCatalog(document: JsonDocument, value: unknown, base: readonly PropertyKey[]): Catalog {
  const parsed = parseCatalog(value);
  if (parsed.ok) return parsed.catalog;
  const mistakes = parsed.issues.map(({ path, message }) => ({ path: [...base, ...path], message }));
  throw setupError('bad_catalog', describeMistakes(document, mistakes));
}
