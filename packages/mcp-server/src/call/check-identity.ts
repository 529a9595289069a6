import type { Identity } from '@verbport/harness-floor';
import type { Scope } from '../host.js';
import type { VerbRequest } from '../request.js';
import type { Refused } from '../result.js';
import { identityOverrides } from './identity-overrides.js';
import type { Plan } from './plan.js';

/** Under whose profile a call would run. */
export interface IdentityCheck {
  /** `null` where no profile is active, and absent where it is not known. If the call overrides it, this says how. */
  readonly profile?: string | null;
  /** The call may run only while this is what the probe gives. */
  readonly boundTo?: { readonly active?: string | null };
  readonly refused?: Refused;
}

/** Runs the probe before a change, or a read that names a profile. A refusal never gives the label: the agent has to go and read it. */
export async function checkIdentity(scope: Scope, request: VerbRequest, plan: Plan): Promise<IdentityCheck> {
  const { host, client } = scope;
  const { isConfigured, isRequired } = host.identity;
  const isBinding = isRequired || Boolean(request.identity);
  const isWanted = isBinding || plan.action === 'ask' || host.audit !== undefined;
  if (!isConfigured || !isWanted) return {};
  if (plan.effect === 'read' && !request.identity) return { profile: overridden(identityOverrides(scope, plan)) };
  const active = profileOf(await host.identity.read());
  const overrides = identityOverrides(scope, plan, active);
  const profile = overridden(overrides) ?? active;
  if (!isBinding) return { profile, ...(plan.action === 'ask' && { boundTo: { active } }) };

  const { whoami } = host.toolNames;
  const refuse = (message: string): IdentityCheck => ({ profile, refused: { code: 'identity_required', message } });
  if (overrides.length > 0) {
    return refuse(`${overrides.join(', ')} would act as another profile than the one that was checked. Leave it out.`);
  }
  if (profile === undefined) return refuse(`The active profile could not be checked. Call ${whoami} to see why.`);
  // Some models fill every optional field, with "" for those that they mean to leave out.
  const expected = request.identity || client.seenProfile;
  if (expected === undefined) {
    const how = client.isStateless ? ', then pass its active_profile as "identity" ("none" if it is null)' : '';
    return refuse(`A change needs a known identity. Call ${whoami} and check that the profile is the right one${how}.`);
  }
  if (expected === profile || (profile === null && expected === 'none')) return { profile, boundTo: { active } };
  return refuse(changedProfile(whoami));
}

/** Checks again, for a call that has waited in the queue since its first check. */
export async function recheckIdentity({ host }: Scope, earlier: IdentityCheck): Promise<Refused | undefined> {
  if (!earlier.boundTo || profileOf(await host.identity.read()) === earlier.boundTo.active) return undefined;
  return { code: 'identity_required', message: changedProfile(host.toolNames.whoami) };
}

/** An identity's label, or `undefined` if its probe failed. */
export function profileOf({ readiness, active_profile }: Identity): string | null | undefined {
  return readiness === 'degraded' ? undefined : active_profile;
}

function overridden(overrides: readonly string[]): string | undefined {
  return overrides.length > 0 ? `overridden by ${overrides.join(', ')}` : undefined;
}

function changedProfile(whoami: string): string {
  return `The active profile is not the one that you expect: it may have changed. Call ${whoami} and check it.`;
}
