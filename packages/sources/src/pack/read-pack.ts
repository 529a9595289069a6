import { basename, extname } from 'node:path';
import { type PackFile, packSchema } from '@verbport/packs/schema';
import { type CallSelector, ownField, type Pack, setupError } from '@verbport/schema-core';
import { readCheckedFile } from '../files/checked-file.js';
import { packFileOf, programOf } from './choose-pack.js';
import type { Additions } from './extend-catalog.js';
import { patternExpander } from './named-patterns.js';

/** The part of a pack's file that speaks of one source, under that source's name. */
export interface SourcePack {
  readonly pack: Pack;
  readonly env?: PackFile['env'];
  readonly additions: Additions;
}

/** Reads a pack for a source, or throws a `SetupError`. */
export function readPack(pack: string, source: string, command: readonly string[]): SourcePack {
  const path = packFileOf(pack);
  const file = readCheckedFile(path, packSchema, 'pack');
  const program = chooseProgram(file, path, [programOf(command), source, pack]);
  // A pack may describe several programs, and the source may have any name.
  const rename = (text: string): string[] => {
    const [first = ''] = text.split(/\s/, 1);
    if (first === program) return [source + text.slice(first.length)];
    if (file.programs.includes(first)) return [];
    throw setupError(
      'bad_pack',
      `${path}: "${text}" must start with one of its "programs": ${file.programs.join(', ')}.`,
    );
  };
  const expandPatterns = patternExpander(file.patterns ?? {}, path);
  const renameSelector = (selector: string | CallSelector): (string | CallSelector)[] => {
    if (typeof selector === 'string') return rename(selector);
    const verb = [selector.verb].flat().flatMap(rename);
    return verb.length > 0 ? [{ ...expandPatterns(selector), verb }] : [];
  };
  const byVerb = <Value>(values: Readonly<Record<string, Value>> = {}): Map<string, Value> =>
    new Map(Object.entries(values).flatMap(([verb, value]) => rename(verb).map((id) => [id, value] as const)));
  return {
    env: file.env,
    additions: { verbs: byVerb(file.verbs), aliases: byVerb(file.aliases), options: byVerb(file.options) },
    pack: {
      name: basename(path, extname(path)),
      effects: flatMapLists(file.effects, renameSelector),
      examples: flatMapLists(file.examples ?? {}, rename),
      needs: file.needs?.map((need) => ({ ...need, verbs: need.verbs?.flatMap(rename) })),
      secrets: file.secrets?.flatMap(rename),
      identityArgs: file.identity?.args,
      identityParameters: file.identity?.parameters?.flatMap(rename),
    },
  };
}

function chooseProgram({ programs, otherNames = {} }: PackFile, path: string, names: readonly string[]): string {
  const named = names.map((name) => ownField(otherNames, name) ?? name).find((name) => programs.includes(name));
  const program = named ?? (programs.length === 1 ? programs[0] : undefined);
  if (program !== undefined) return program;
  const advice = `Name the source after one of its programs: ${programs.join(', ')}.`;
  throw setupError('bad_pack', `The pack ${path} does not describe "${names[1]}". ${advice}`);
}

function flatMapLists<Item>(
  lists: Readonly<Record<string, readonly Item[] | undefined>>,
  change: (item: Item) => Item[],
): Record<string, Item[]> {
  return Object.fromEntries(Object.entries(lists).map(([key, list = []]) => [key, list.flatMap(change)]));
}
