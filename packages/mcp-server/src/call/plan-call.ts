import type { Entry } from '@verbport/surface-policy';
import type { Scope } from '../host.js';
import type { VerbRequest } from '../request.js';
import { resolveFolder } from './folder.js';
import { refuseMask } from './masks.js';
import { type NoPlan, type Plan, planOf } from './plan.js';
import { planStep } from './plan-step.js';

/** All that can refuse a call by its content, so that nobody approves one that would then be refused. It runs no verb. */
export async function planCall(scope: Scope, request: VerbRequest): Promise<Plan | NoPlan> {
  const masked = refuseMask(scope, request);
  if (masked) return masked;
  const [named] = scope.surface.lookup(request.command);
  if (!named || hasSpareWord(request.command, named)) {
    // The shell parser is loaded on first use.
    const line = await (await import('./line/plan-line.js')).planLine(scope, request);
    // Words that cannot be read as a line keep their meaning as an id, unless that would only drop one of them.
    const isUnread = line.action === 'refuse' && ['unknown_command', 'invalid_arguments'].includes(line.code);
    if (!named || !isUnread || line.entry === named) return line;
  }
  const entry = scope.surface.find(request.command);
  if ('action' in entry) return entry;
  const folder = resolveFolder(scope.sourceOf(entry.source), request.cwd, [], true);
  if ('action' in folder) return { ...folder, entry };
  const step = await planStep(scope, entry, { ...request, cwd: folder.cwd });
  if (step.action !== 'refuse') return planOf([step]);
  // A program's bare name is more likely a search for its commands than a call that lacks a value.
  const isBareName = entry.verb.path.length === 0 && request.input === undefined && step.code === 'invalid_arguments';
  const hasCommands = scope.sourceOf(entry.source).catalog.verbs.length > 1;
  return isBareName && hasCommands
    ? { ...step, message: `${step.message}\n"${entry.id} --help" lists its commands.` }
    : step;
}

// Ids are matched loosely, so `git add .` matches `git add`, and `git show branch` matches `git show-branch`.
function hasSpareWord(command: string, { source, verb }: Entry): boolean {
  const words = command.trim().split(/\s+/);
  return words.length > verb.path.length + Number(words[0] === source);
}
