import type { Identity } from '@verbport/harness-floor';
import type { Scope } from '../host.js';
import type { VerbRequest } from '../request.js';
import type { Refused } from '../result.js';
import type { Plan } from './plan.js';

/** Under whose profile a call would run. */
export interface IdentityCheck {
  /** `null` where no profile is active, and absent where it is not known. */
  readonly profile?: string | null;
  /** The call may run only under this profile. */
  readonly isBinding?: boolean;
  readonly refused?: Refused;
}

/** Runs the probe before a change, or a read that names a profile. A refusal never gives the label: the agent has to go and read it. */
export async function checkIdentity({ host, client }: Scope, request: VerbRequest, plan: Plan): Promise<IdentityCheck> {
  const { isConfigured, isRequired } = host.identity;
  const isBinding = isRequired || Boolean(request.identity);
  const isWanted = isBinding || plan.action === 'ask' || host.audit !== undefined;
  if ((plan.effect === 'read' && !request.identity) || !isConfigured || !isWanted) return {};
  const identity = await host.identity.read();
  const profile = profileOf(identity);
  if (!isBinding) return { profile, isBinding: plan.action === 'ask' };

  const { whoami } = host.toolNames;
  const refuse = (message: string): IdentityCheck => ({ profile, refused: { code: 'identity_required', message } });
  if (profile === undefined) return refuse(`The active profile could not be checked. Call ${whoami} to see why.`);
  // Some models fill every optional field, with "" for those that they mean to leave out.
  const expected = request.identity || client.seenProfile;
  if (expected === undefined) {
    const how = client.isStateless ? ', then pass its active_profile as "identity" ("none" if it is null)' : '';
    return refuse(`A change needs a known identity. Call ${whoami} and check that the profile is the right one${how}.`);
  }
  if (expected === profile || (profile === null && expected === 'none')) return { profile, isBinding };
  return refuse(changedProfile(whoami));
}

/** Checks again, for a call that has waited in the queue since its first check. */
export async function recheckIdentity({ host }: Scope, earlier: IdentityCheck): Promise<Refused | undefined> {
  if (!earlier.isBinding || profileOf(await host.identity.read()) === earlier.profile) return undefined;
  return { code: 'identity_required', message: changedProfile(host.toolNames.whoami) };
}

/** An identity's label, or `undefined` if its probe failed. */
export function profileOf({ readiness, active_profile }: Identity): string | null | undefined {
  return readiness === 'degraded' ? undefined : active_profile;
}

function changedProfile(whoami: string): string {
  return `The active profile is not the one that you expect: it may have changed. Call ${whoami} and check it.`;
}
