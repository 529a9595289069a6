import { setImmediate } from 'node:timers/promises';
import type { LineCommand } from '@verbport/command-line';
import type { Scope } from '../../host.js';
import type { VerbRequest } from '../../request.js';
import { refuseGuardedFile } from '../../sandbox/redirects.js';
import { resolveFolder } from '../folder.js';
import type { NoPlan, Step } from '../plan.js';
import { BUILTINS, planBuiltin } from './builtins.js';
import { findPrograms, type PlacedCommand } from './find-programs.js';
import { expandWords } from './globs.js';
import { planFilter } from './plan-filter.js';
import { planTyped } from './plan-typed.js';
import { resolveStreams, writesFile } from './streams.js';
import { refuseUnserved } from './unserved.js';

/** Where a pipeline stands. */
export interface PipelinePlace {
  /** All the commands of its line. The first gets the call's own `stdin`. */
  readonly line: readonly LineCommand[];
  /** It is about to run, so its folder must be there. */
  readonly isStarting?: boolean;
}

/** Judges the commands that `|` joins. They start together, so all of them see the same files. */
export async function planPipeline(
  scope: Scope,
  request: VerbRequest,
  commands: readonly LineCommand[],
  { line, isStarting }: PipelinePlace,
): Promise<Step[] | NoPlan> {
  const steps: Step[] = [];
  const placed = findPrograms(scope.sources, line);
  const mustExist = commands[0] === line[0] || isStarting === true;
  for (const typed of commands) {
    // Each command has its own time for patterns and paths, so other callers get a turn in between.
    if (typed !== line[0] && !isStarting) await setImmediate();
    const command = placed.get(typed);
    const stdin = typed === line[0] ? request.stdin : undefined;
    const step = command
      ? await planCommand(scope, { ...request, stdin, feedsPipe: typed !== commands.at(-1) }, command, mustExist)
      : refuseUnserved(scope, typed);
    if (step.action === 'refuse')
      return { command: command?.nameLength ? undefined : typed.words[0]?.text, ...step, steps };
    steps.push(step);
  }
  return steps;
}

async function planCommand(
  scope: Scope,
  request: VerbRequest & { readonly feedsPipe: boolean },
  { typed, source, nameLength, answersForFile }: PlacedCommand,
  mustExist: boolean,
): Promise<Step | NoPlan> {
  const name = typed.words[0]?.text ?? '';
  const folder = resolveFolder(source, request.cwd, typed.folders, mustExist);
  if ('action' in folder) return folder;
  const cwd = folder.cwd ?? source.cwd ?? process.cwd();
  const typedWords = typed.words.slice(nameLength ?? 1);
  const words = await expandWords(scope, typedWords, source, cwd);
  if ('action' in words) return words;
  const streams = resolveStreams(scope, typed, cwd, request.stdin);
  if ('action' in streams) return streams;
  const guarded = refuseGuardedFile(scope, streams);
  if (guarded) return guarded;

  if (nameLength !== undefined) {
    const step = await planTyped(scope, source, words, {
      input: request.input,
      readOnly: request.readOnly,
      cwd: folder.cwd,
      stdin: streams.text,
      readsStream: streams.stdin !== undefined || (typed.joint === '|' && streams.text === undefined),
      feedsPipe: request.feedsPipe,
      writesFile: answersForFile,
    });
    return step.action === 'refuse' ? step : { ...step, typed, streams };
  }
  // `echo *` would list a folder that no served command may show.
  if (words.length !== typedWords.length || words.some((word, at) => word !== typedWords[at]?.text)) {
    const message = `A word of "${name}" is a glob that matches files, and "${name}" may see none. Quote it.`;
    return { action: 'refuse', code: 'denied', message, rule: 'globs' };
  }
  const step = BUILTINS.has(name) ? planBuiltin(name, words, cwd) : planFilter(scope, name, words);
  return step.action === 'refuse' ? step : { ...step, typed, streams, effect: writesFile(typed) ? 'write' : 'read' };
}
