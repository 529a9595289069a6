import { type Catalog, setupError, type Verb, verbId } from '@verbport/schema-core';

/** A verb among those of every source. */
export interface Entry {
  readonly id: string;
  readonly source: string;
  /** As its catalog has it, before any policy. */
  readonly verb: Verb;
  /** Where the program offers it under several paths: all of those verbs, in one list that they share. */
  readonly twins?: readonly Verb[];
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
    const twinsByPath = groupTwins(verbs);
    for (const verb of verbs) {
      const entry = { id: verbId(name, verb.path), source: name, verb };
      const twins = twinsByPath.size > 0 ? twinsByPath.get(verb.path.join(' ')) : undefined;
      entries.push(twins ? { ...entry, twins } : entry);
    }
  }
  return entries;
}

/** The words of a verb's id, and then those of each twin's. */
export function namesOf({ source, verb, twins }: Entry): string[][] {
  const others = twins?.filter((twin) => twin !== verb) ?? [];
  return [verb, ...others].map(({ path }) => [source, ...path]);
}

/** The first of each set of twins, and every verb that has none. */
export function withoutTwins(entries: readonly Entry[]): Entry[] {
  const seen = new Set<Entry['twins']>();
  return entries.filter(({ twins }) => !twins || (!seen.has(twins) && seen.add(twins)));
}

// A twin of a twin belongs to the same set, whichever way each link points.
function groupTwins(verbs: readonly Verb[]): Map<string, Verb[]> {
  const linked = new Map<string, Set<string>>();
  for (const { path, twinOf } of verbs) {
    if (!twinOf) continue;
    const paths = new Set([path.join(' '), twinOf.join(' ')].flatMap((one) => [...(linked.get(one) ?? [one])]));
    for (const one of paths) linked.set(one, paths);
  }
  const sets = new Map([...linked.values()].map((paths) => [paths, [] as Verb[]]));
  const byPath = new Map([...linked].map(([path, paths]) => [path, sets.get(paths) ?? []]));
  for (const verb of byPath.size > 0 ? verbs : []) byPath.get(verb.path.join(' '))?.push(verb);
  return byPath;
}
