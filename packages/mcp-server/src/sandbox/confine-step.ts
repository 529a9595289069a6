import type { CommandAccess } from '@verbport/runner/sandbox';
import type { SandboxProfile } from '@verbport/schema-core';
import { selectVerbs } from '@verbport/surface-policy';
import { type Plan, type VerbStep, verbSteps } from '../call/plan.js';
import { type Sandboxes, type SourceSandbox, sandboxOf } from './open-sandboxes.js';

/** From the widest to the narrowest. */
const PROFILES: readonly SandboxProfile[] = ['confined', 'read-only', 'sealed'];

/** The profile that a step runs in, where its source has a sandbox. */
export function profileOf({ effect, isSealed }: VerbStep): SandboxProfile {
  return isSealed ? 'sealed' : effect === 'read' ? 'read-only' : 'confined';
}

/** The widest profile of a call's steps. There is none if any of them runs without a sandbox. */
export function widestProfile(sandboxes: Sandboxes, plan: Plan): SandboxProfile | undefined {
  const steps = verbSteps(plan);
  if (!steps.every(({ entry }) => sandboxOf(sandboxes, entry.source))) return undefined;
  return PROFILES.find((profile) => steps.some((step) => profileOf(step) === profile));
}

/** What a step gets beyond its sandbox's own paths. The operator's `network` beats the pack's. */
export function accessOf({ settings }: SourceSandbox, { entry, source, needs }: VerbStep): CommandAccess {
  const grants = needs.flatMap(({ sandbox }) => sandbox ?? []);
  const wishes = grants.flatMap(({ network }) => network ?? []);
  const { network = wishes.length === 0 || wishes.includes(true) } = settings;
  return {
    read: grants.flatMap(({ read = [] }) => read),
    write: grants.flatMap(({ write = [] }) => write),
    network: typeof network === 'boolean' ? network : selectVerbs(network)(entry),
    // Functions share a process that lives long, in which an overlay would show stale files.
    throwaway: source.program ? undefined : false,
  };
}
