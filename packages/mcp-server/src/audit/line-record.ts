import type { Outcome } from '@verbport/schema-core';
import type { Surface } from '@verbport/surface-policy';
import { maskCall, maskStep } from '../approval/masked-call.js';
import type { NoPlan, Plan, Step } from '../call/plan.js';
import { sha256 } from '../crypto.js';
import type { AuditRecord, AuditStep } from './audit-record.js';

/** A step as it was when it started, which its globs may have changed, and how it ended. */
export interface RanStep {
  readonly step: Step;
  readonly outcome?: Outcome;
}

/** What the audit log says of a command line. Of a named call it says nothing more. */
export function recordLine(
  surface: Surface,
  plan: Plan | NoPlan,
  ran: ReadonlyMap<Step, RanStep>,
): Pick<AuditRecord, 'line' | 'steps'> {
  if (!plan.steps?.[0]?.typed) return {};
  const steps = plan.steps.map((planned): AuditStep => {
    const { step = planned, outcome } = ran.get(planned) ?? {};
    const { words: argv, input } = maskStep({ surface }, step, { hidesText: true });
    const stdinSha256 = step.streams?.text ? sha256(step.streams.text) : undefined;
    return {
      verb: step.name,
      effect: step.effect,
      argv,
      input,
      stdinSha256,
      status: outcome?.status,
      exitCode: outcome?.exitCode,
    };
  });
  return {
    line: plan.action === 'refuse' ? undefined : maskCall({ surface }, plan, { hidesText: true }).commandLine,
    steps,
  };
}
