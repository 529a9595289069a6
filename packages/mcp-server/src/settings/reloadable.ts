import { isSameJson, setupError } from '@verbport/schema-core';
import { type Settings, tokenVariables } from './settings.js';

/** Throws a `SetupError` if new settings differ from the first ones in what only a restart can change. */
export function assertReloadable(first: Settings, next: Settings): void {
  const [before, after] = [fixedAtStart(first), fixedAtStart(next)];
  const changed = Object.keys(before).filter((key) => !isSameJson(before[key], after[key]));
  if (changed.length > 0) {
    throw setupError('needs_restart', `A change to ${changed.map((key) => `"${key}"`).join(', ')} needs a restart.`);
  }
  const exposed = tokenVariables(next).find((name) => !tokenVariables(first).includes(name));
  if (exposed === undefined) return;
  const message = `The variable ${exposed} was not withheld from the programs at the start. Give that token as "sha256", or restart.`;
  throw setupError('needs_restart', message);
}

function fixedAtStart(settings: Settings): Record<string, unknown> {
  const { prefix, maxRunning, maxPerCaller, audit, guard = false, sandbox, http, store, confirm, approvals } = settings;
  const { personas: _personas, approvers: _approvers, ...oidc } = settings.oidc ?? {};
  return {
    ...{ prefix, maxRunning, maxPerCaller, audit, guard, sandbox, http, store, oidc },
    confirm: confirm === 'queue',
    'approvals.url': approvals?.url,
    'approvals.webhook': approvals?.webhook,
  };
}
