import { parseCatalog } from '@verbport/adapters-spec';
import { readTextFile } from '@verbport/runner';
import { type Catalog, isRecord, setupError } from '@verbport/schema-core';
import { type JsonDocument, parseJsonDocument } from '../files/json-document.js';
import { describeMistakes } from '../files/mistakes.js';
import { refuseOtherJson, refuseOtherText } from './other-formats.js';

/** The catalogs that `inspect --json` saved in a file, or nothing if the file is a spec. It throws a `SetupError`. */
export function readSavedCatalogs(file: string): Catalog[] | undefined {
  if (/\.([cm]?[jt]s|kdl)$/i.test(file)) return undefined;
  const text = readTextFile(file);
  refuseOtherText(file, text);
  const document = parseJsonDocument(text, file);
  refuseOtherJson(file, document.value);
  const keys = isRecord(document.value) ? Object.keys(document.value) : [];
  return keys.some((key) => ['version', 'verbs', 'gaps', 'catalogs'].includes(key)) ? catalogsIn(document) : undefined;
}

function catalogsIn(document: JsonDocument): Catalog[] {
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
