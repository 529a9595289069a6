import { ownField } from '@verbport/schema-core';
import { checkIdentity } from '../call/check-identity.js';
import { type Plan, verbSteps } from '../call/plan.js';
import { planCall } from '../call/plan-call.js';
import { type Client, type Scope, scopeOf } from '../host.js';
import type { Refused } from '../result.js';
import type { Settings } from '../settings/settings.js';
import type { JudgedCall } from './confirm.js';
import { exactCall } from './describe-call.js';
import { INVALID } from './refusals.js';

const ACCESS_CHANGED: Refused = {
  code: 'denied',
  message: "The operator changed this caller's access while the call waited. Nothing was run.",
};
const NEW_RULE: Refused = {
  code: 'confirmation_invalid',
  message: 'A rule that was added while this call waited asks for approval. Nothing was run. Make the call again.',
};

/** Judges a call that has waited. The policy, the files or the identity may have changed meanwhile. */
export async function judgeAgain(earlier: Scope, call: JudgedCall): Promise<Refused | undefined> {
  const planned = await planAgain(earlier, call);
  if ('code' in planned) return planned;
  const { scope, plan } = planned;
  const identity = await checkIdentity(scope, call.request, plan);
  const isSame = exactCall(scope, plan, identity) === exactCall(earlier, call.plan, call.identity);
  return identity.refused ?? (isSame ? undefined : INVALID);
}

/** Plans a call anew under the policy now in force, and refuses it if it needs more approval than it did. */
export async function planAgain(
  { host, client, settings }: Scope,
  call: JudgedCall,
): Promise<{ readonly scope: Scope; readonly plan: Plan } | Refused> {
  const served = await host.served(host.answerWithinSeconds);
  if ('code' in served) return served;
  if (hasLostAccess(client, settings, served.settings)) return ACCESS_CHANGED;
  const scope = scopeOf(host, client, served);
  const plan = await planCall(scope, call.request);
  if (plan.action === 'refuse') {
    call.record.note({ plan });
    return { code: plan.code, message: plan.message };
  }
  const known = rulesThatAsk(call.plan);
  return rulesThatAsk(plan).every((rule) => known.includes(rule)) ? { scope, plan } : NEW_RULE;
}

// A token that was only replaced keeps its caller's calls.
function hasLostAccess({ caller, persona }: Client, before: Settings, now: Settings): boolean {
  if (persona !== undefined && !Object.hasOwn(now.personas ?? {}, persona)) return true;
  const [was, is] = [before, now].map(({ tokens }) => ownField(tokens ?? {}, caller));
  if (was) return !is || is.persona !== was.persona;
  // The caller's groups are not kept, so any group that gave their persona counts as theirs.
  const [oldGroups, groups] = [before.oidc?.personas, now.oidc?.personas];
  if (!oldGroups) return groups !== undefined;
  return Object.entries(oldGroups).some(([group, given]) => given === persona && groups?.[group] !== persona);
}

function rulesThatAsk(plan: Plan): string[] {
  return verbSteps(plan).flatMap(({ action, name, rule, rules = [rule] }) =>
    action === 'ask' ? rules.map((one) => `${name}: ${one}`) : [],
  );
}
