import { type Catalog, isRecord } from '@verbport/schema-core';
import { findInconsistencies } from './consistency.js';
import { type CatalogIssue, flattenIssues } from './issues.js';
import { catalogSchema } from './schema.js';

/** A catalog, or every mistake that was found in it. */
export type ParsedCatalog =
  { readonly ok: true; readonly catalog: Catalog } | { readonly ok: false; readonly issues: readonly CatalogIssue[] };

/** Checks the parsed JSON of a saved catalog, which a person may have edited. */
export function parseCatalog(json: unknown): ParsedCatalog {
  // For another version, report only that: keys that it added would all be reported as unknown.
  if (isRecord(json) && typeof json.version === 'number' && json.version > 1) {
    const message = `This catalog is of version ${json.version}, and only version 1 is known here. Upgrade Verbport, or save it again with this one.`;
    return { ok: false, issues: [{ path: ['version'], message }] };
  }
  const parsed = catalogSchema.safeParse(json, {
    error: ({ input, path = [] }) =>
      input === undefined && path.length > 0 ? `"${String(path.at(-1))}" is missing. Add it.` : undefined,
  });
  if (!parsed.success) return { ok: false, issues: flattenIssues(parsed.error.issues) };
  const { version, name, verbs, gaps = [] } = parsed.data;
  const issues = findInconsistencies(verbs);
  return issues.length > 0 ? { ok: false, issues } : { ok: true, catalog: { version, name, verbs, gaps } };
}
