import type { Scope } from '../host.js';
import type { VerbRequest } from '../request.js';
import { sandboxOf } from '../sandbox/open-sandboxes.js';
import type { Plan, Step, VerbStep } from './plan.js';

/** Whether a step's verdict rests on something that the server does, and that a shell with the same line would not. */
export function needsServer(scope: Scope, request: VerbRequest, plan: Plan, step: Step): boolean {
  if (step.kind === 'help' || isJudgedAgain(plan, step)) return true;
  if (step.kind !== 'verb') return step.kind === 'filter' && step.reachesVariables === true;
  const { settings, identity } = scope.host;
  return (
    !(step.isAsTyped ?? isBareId(request, step)) ||
    sandboxOf(scope.sandboxes, step.entry.source) !== undefined ||
    settings.maskOutput === true ||
    (identity.isRequired && step.effect !== 'read')
  );
}

// A change that runs before it could alter what its globs match, or where its paths lead.
function isJudgedAgain({ steps }: Plan, step: Step): boolean {
  const { words = [], folders = [] } = step.typed ?? {};
  const hasPaths =
    folders.length > 0 ||
    words.some(({ glob }) => glob !== undefined) ||
    Object.values(step.streams ?? {}).some((stream) => typeof stream === 'object') ||
    (step.kind === 'verb' && step.recheck !== undefined);
  const change = steps.slice(0, steps.indexOf(step)).find(({ effect }) => effect !== 'read');
  return hasPaths && change !== undefined;
}

// A verb's id is also the line that runs it, if nothing is added.
function isBareId({ command }: VerbRequest, { name, entry, call }: VerbStep): boolean {
  return command.trim() === name && call.argv?.join(' ') === entry.verb.path.join(' ');
}
