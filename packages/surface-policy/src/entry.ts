import { type Catalog, setupError, type Verb, verbId } from '@verbport/schema-core';

/** A verb among those of every source. */
export interface Entry {
  readonly id: string;
  readonly source: string;
  /** As its catalog has it, before any policy. */
  readonly verb: Verb;
}

/** Every verb of these catalogs. It reads no parameters, which a large cached catalog loads on demand. */
export function listEntries(catalogs: readonly Catalog[]): Entry[] {
  const names = catalogs.map(({ name }) => name);
  const bad = names.find((name, index) => !/^[^\s*]+$/.test(name) || names.indexOf(name) !== index);
  if (bad !== undefined) {
    throw setupError(
      'bad_source',
      `A source cannot be named "${bad}": give each a name of its own, with no space or *.`,
    );
  }
  // A plain loop: `flatMap` is slow enough to show in the start-up of a large catalog.
  const entries: Entry[] = [];
  for (const { name, verbs } of catalogs) {
    for (const verb of verbs) entries.push({ id: verbId(name, verb.path), source: name, verb });
  }
  return entries;
}
