import { type Environment, setupError } from '@verbport/schema-core';
import type { Service } from '../service.js';
import type { Settings } from '../settings/settings.js';
import { hostOf } from '../sharing.js';
import { readTokens, type Tokens, type Verifier } from './tokens.js';

/** Verifies the tokens of whichever settings are in force. Bad ones throw a `SetupError`, at the start or at a reload. */
export function followTokens(service: Service, env: Environment, ownVerifier?: Verifier): Omit<Tokens, 'names'> {
  const bySettings = new WeakMap<Settings, Tokens>();
  const accept = (settings: Settings, first?: Parameters<typeof readTokens>[2]): Tokens => {
    const tokens = ownVerifier ? { verify: ownVerifier } : readTokens(settings, env, first);
    checkApprovers(settings, tokens);
    bySettings.set(settings, tokens);
    return tokens;
  };
  const { generatedToken } = accept(service.settings);
  const first = { tokens: service.settings.tokens, generatedToken };
  hostOf(service).sharing.checkReload = (settings) => void accept(settings, first);
  const inForce = (): Tokens => bySettings.get(service.settings) ?? accept(service.settings, first);
  return { generatedToken, verify: (token, request) => inForce().verify(token, request) };
}

// Calls must not wait for an approver who does not exist.
function checkApprovers({ confirm, approvers = [], oidc }: Settings, { names }: Tokens): void {
  const unknown = approvers.find((name) => names && !names.includes(name));
  if (unknown !== undefined) {
    throw setupError('bad_settings', `"approvers" names "${unknown}", which is not the name of one of the "tokens".`);
  }
  if (confirm !== 'queue' || approvers.length > 0 || oidc?.approvers?.length) return;
  throw setupError('bad_settings', '"confirm": "queue" needs someone to approve. Set "approvers" or "oidc.approvers".');
}
