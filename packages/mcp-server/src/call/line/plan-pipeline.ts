import type { LineCommand } from '@verbport/command-line';
import type { Source } from '@verbport/schema-core';
import type { Scope } from '../../host.js';
import type { VerbRequest } from '../../request.js';
import { refuseGuardedFile } from '../../sandbox/redirects.js';
import { resolveFolder } from '../folder.js';
import type { NoPlan, Step } from '../plan.js';
import { FILTERS } from './filters.js';
import { expandWords } from './globs.js';
import { planFilter } from './plan-filter.js';
import { planTyped } from './plan-typed.js';
import { resolveStreams, writesFile } from './streams.js';
import { refuseUnserved } from './unserved.js';

/** Where a pipeline stands in its line. */
export interface PipelinePlace {
  /** It gets the call's own `stdin`. */
  readonly isFirst: boolean;
  /** It is about to run, so its folder must be there. */
  readonly isStarting?: boolean;
}

/** Judges the commands that `|` joins. They start together, so all of them see the same files. */
export async function planPipeline(
  scope: Scope,
  request: VerbRequest,
  commands: readonly LineCommand[],
  place: PipelinePlace,
): Promise<Step[] | NoPlan> {
  const steps: Step[] = [];
  let latest: Source | undefined;
  for (const typed of commands) {
    const name = typed.words[0]?.text ?? '';
    const served = findProgram(scope.sources, typed);
    // A filter has no folder of its own. Its globs and files are those of the program that it reads.
    const source = served?.source ?? (FILTERS.has(name) ? latest : undefined);
    const step = source
      ? await planCommand(scope, request, { typed, source, nameLength: served?.nameLength, commands }, place)
      : refuseUnserved(scope, typed);
    if (step.action === 'refuse') return { command: served ? undefined : name, ...step, steps };
    steps.push(step);
    latest = source;
  }
  return steps;
}

// A source goes by its name, or by the words that start it, such as the `npm run` of a project's tasks. The longer wins.
function findProgram(
  sources: readonly Source[],
  { words }: LineCommand,
): { source: Source; nameLength: number } | undefined {
  const named = sources.find(({ catalog }) => catalog.name === words[0]?.text);
  const [longest, rival] = sources
    .filter(({ program }) => program?.command.every((word, index) => word === words[index]?.text))
    .map((source) => ({ source, nameLength: source.program?.command.length ?? 0 }))
    .sort((a, b) => b.nameLength - a.nameLength);
  const isClear = longest && longest.nameLength > Math.max(named ? 1 : 0, rival?.nameLength ?? 0);
  return isClear ? longest : named && { source: named, nameLength: 1 };
}

interface PlacedCommand {
  readonly typed: LineCommand;
  readonly source: Source;
  /** How many of its words name the source. None do for a filter. */
  readonly nameLength?: number;
  /** Its whole pipeline. */
  readonly commands: readonly LineCommand[];
}

async function planCommand(
  scope: Scope,
  request: VerbRequest,
  { typed, source, nameLength, commands }: PlacedCommand,
  { isFirst, isStarting }: PipelinePlace,
): Promise<Step | NoPlan> {
  const folder = resolveFolder(source, request.cwd, typed.folders, isFirst || isStarting === true);
  if ('action' in folder) return folder;
  const cwd = folder.cwd ?? source.cwd ?? process.cwd();
  const words = await expandWords(scope, typed.words.slice(nameLength ?? 1), source, cwd);
  if ('action' in words) return words;
  const isHead = typed === commands[0];
  const streams = resolveStreams(scope, typed, cwd, isFirst && isHead ? request.stdin : undefined);
  if ('action' in streams) return streams;
  const guarded = refuseGuardedFile(scope, streams);
  if (guarded) return guarded;

  // The gate knows only verbs, so a file that a filter writes is charged to the pipeline's first command.
  const writes = (isHead ? commands : [typed]).some(writesFile);
  const step =
    nameLength === undefined
      ? planFilter(scope, typed.words[0]?.text ?? '', words)
      : await planTyped(scope, source, words, {
          input: request.input,
          readOnly: request.readOnly,
          cwd: folder.cwd,
          stdin: streams.text,
          readsStream: streams.stdin !== undefined || (!isHead && streams.text === undefined),
          writesFile: writes,
        });
  return step.action === 'refuse' ? step : { ...step, typed, streams };
}
