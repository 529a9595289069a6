import { homedir } from 'node:os';
import { type LineCommand, type ParsedLine, parseLine } from '@verbport/command-line';
import { isRecord } from '@verbport/schema-core';
import type { Scope } from '../../host.js';
import type { VerbRequest } from '../../request.js';
import { type NoPlan, type Plan, planOf, type Step } from '../plan.js';
import { withTimeLimit } from '../time-limit.js';
import { splitScriptPath } from './find-programs.js';
import { planPipeline } from './plan-pipeline.js';
import { refuseEmpty } from './unserved.js';

// The parser takes seconds over thousands of substitutions, or of here-documents, that are never closed.
const TOO_SLOW = {
  ok: false,
  code: 'too_large',
  message: 'The line takes too long to read. Send it in parts.',
} as const;

// A time limit starts a thread, which costs more than reading a line of this length.
const SHORT_LINE = 200;

/** Judges a whole command line before any of it runs. One refusal refuses all. */
export async function planLine(scope: Scope, request: VerbRequest): Promise<Plan | NoPlan> {
  const parse = (): ParsedLine => parseLine(request.command, homedir());
  const line = request.command.length > SHORT_LINE ? (withTimeLimit(parse) ?? TOO_SLOW) : parse();
  if (!line.ok) return { action: 'refuse', code: line.code, message: line.message, rule: 'the syntax', steps: [] };
  const commands = line.commands.map((command) => splitScriptPath(scope.sources, command));
  if (commands.length === 0) return refuseEmpty(scope);
  const hasArguments = isRecord(request.input) ? Object.keys(request.input).length > 0 : Boolean(request.input);
  if (hasArguments && commands.length > 1) {
    const message = '"arguments" can add only to a line of one command. Write the values in the line.';
    return { action: 'refuse', code: 'invalid_arguments', message, rule: 'the syntax', steps: [] };
  }
  const steps: Step[] = [];
  for (const pipeline of pipelinesOf(commands, (command) => command)) {
    const planned = await planPipeline(scope, request, pipeline, { line: commands });
    if ('action' in planned) return { ...planned, steps: [...steps, ...(planned.steps ?? [])] };
    steps.push(...planned);
  }
  return planOf(steps.map((step) => (step.kind === 'help' ? { ...step, isAlone: steps.length === 1 } : step)));
}

/** Groups commands, or their steps, into the runs that `|` joins. */
export function pipelinesOf<Item>(
  items: readonly Item[],
  commandOf: (item: Item) => LineCommand | undefined,
): Item[][] {
  const pipelines: Item[][] = [];
  for (const item of items) {
    if (commandOf(item)?.joint === '|') pipelines.at(-1)?.push(item);
    else pipelines.push([item]);
  }
  return pipelines;
}
