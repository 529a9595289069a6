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
  // Whatever names a verb is a named call. Only the rest needs the shell parser, which is loaded on first use.
  if (scope.surface.lookup(request.command).length === 0) {
    return (await import('./line/plan-line.js')).planLine(scope, request);
  }
  const entry = scope.surface.find(request.command);
  if ('action' in entry) return entry;
  const folder = resolveFolder(scope.sourceOf(entry.source), request.cwd, [], true);
  if ('action' in folder) return { ...folder, entry };
  const step = await planStep(scope, entry, { ...request, cwd: folder.cwd });
  return step.action === 'refuse' ? step : planOf([step]);
}
