import type { LineCommand } from '@verbport/command-line';
import { isSameJson } from '@verbport/schema-core';
import type { JudgedCall } from '../../approval/confirm.js';
import { exactStep } from '../../approval/describe-call.js';
import type { Scope } from '../../host.js';
import type { Refused } from '../../result.js';
import { recheckIdentity } from '../check-identity.js';
import { EFFECTS, type Step } from '../plan.js';
import { planPipeline } from './plan-pipeline.js';

/** Judges a pipeline again as it starts. An earlier step, or a wait, may have changed its files or the identity. */
export async function judgeAtStart(
  scope: Scope,
  call: JudgedCall,
  planned: readonly Step[],
): Promise<readonly Step[] | Refused> {
  const { request, plan, identity } = call;
  const commandsOf = (some: readonly Step[]): LineCommand[] => some.flatMap(({ typed }) => typed ?? []);
  const place = { line: commandsOf(plan.steps), isStarting: true };
  const steps = await planPipeline(scope, request, commandsOf(planned), place);
  if ('action' in steps) return { code: steps.code, message: steps.message };

  // New matches may run unasked, but no approval covers them.
  const changed = steps.find((step, index) => {
    const before = planned[index] ?? step;
    const isSame = isSameJson(exactStep(step), exactStep(before));
    return !isSame && (step.action === 'ask' || EFFECTS.indexOf(step.effect) > EFFECTS.indexOf(plan.effect));
  });
  if (changed) {
    const message = `The files that "${changed.name}" names have changed since it was judged. Send it again by itself.`;
    return { code: 'confirmation_invalid', message };
  }
  const needsIdentity = Boolean(request.identity) || steps.some(({ effect }) => effect !== 'read');
  return (needsIdentity ? await recheckIdentity(scope, identity) : undefined) ?? steps;
}
