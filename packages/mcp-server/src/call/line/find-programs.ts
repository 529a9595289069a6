import type { LineCommand } from '@verbport/command-line';
import type { Source } from '@verbport/schema-core';
import { BUILTINS } from './builtins.js';
import { FILTERS } from './filters.js';
import { writesFile } from './streams.js';

/** A command, with the source that it runs under. */
export interface PlacedCommand {
  readonly typed: LineCommand;
  /** A filter or a built-in command takes its folder from the nearest served one. */
  readonly source: Source;
  /** How many of its words name the source. None do for a filter or a built-in command. */
  readonly nameLength?: number;
  /** The gate knows only verbs, so a verb is also judged for the files that its neighbours write. */
  readonly answersForFile?: boolean;
}

/** Gives each command of a line its source. One that cannot run there is left out, as all are if none is served. */
export function findPrograms(
  sources: readonly Source[],
  line: readonly LineCommand[],
): Map<LineCommand, PlacedCommand> {
  const served = line.map((typed) => findProgram(sources, typed));
  const placed = new Map(served.flatMap((command) => (command ? [[command.typed, command]] : [])));
  for (const [index, typed] of line.entries()) {
    const [before, after] = [served.slice(0, index + 1).findLast(Boolean), served.slice(index).find(Boolean)];
    const feedsVerb = !served[index] && line[index + 1]?.joint === '|' && served[index + 1] !== undefined;
    const nearest = feedsVerb ? after : (before ?? after);
    if (!nearest) break;
    if (writesFile(typed)) placed.set(nearest.typed, { ...nearest, answersForFile: true });
    if (!served[index] && needsNoSource(typed)) placed.set(typed, { typed, source: nearest.source });
  }
  return placed;
}

/** Turns the path of a served folder's script, `./scripts/seed.sh`, into the two words that name its verb. */
export function splitScriptPath(sources: readonly Source[], command: LineCommand): LineCommand {
  const [first, ...rest] = command.words;
  const [, folder, file = ''] = /^(?:\.\/)?([^/]+)\/([^/]+)$/.exec(first?.text ?? '') ?? [];
  const source = sources.find(({ catalog, program }) => program?.isFolder && catalog.name === folder);
  return source ? { ...command, words: [{ text: source.catalog.name }, { text: file }, ...rest] } : command;
}

// A filter with nothing to read was meant to read a file.
function needsNoSource({ joint, words, redirections }: LineCommand): boolean {
  const name = words[0]?.text ?? '';
  const form = FILTERS.get(name);
  if (BUILTINS.has(name) || form?.readsNothing) return joint !== '|';
  return form !== undefined && (joint === '|' || redirections.some(({ fd }) => fd === 0));
}

// A source goes by its name, or by the words that start it, such as the `npm run` of a project's tasks. The longer wins.
function findProgram(sources: readonly Source[], typed: LineCommand): PlacedCommand | undefined {
  const { words } = typed;
  const named = sources.find(({ catalog }) => catalog.name === words[0]?.text);
  const [longest, rival] = sources
    .filter(({ program }) => program?.command.every((word, index) => word === words[index]?.text))
    .map((source) => ({ typed, source, nameLength: source.program?.command.length ?? 0 }))
    .sort((a, b) => b.nameLength - a.nameLength);
  const isClear = longest && longest.nameLength > Math.max(named ? 1 : 0, rival?.nameLength ?? 0);
  return isClear ? longest : named && { typed, source: named, nameLength: 1 };
}
