import type { Identity } from '@verbport/harness-floor';
import type { Finding } from './finding.js';

/** Judges what `whoami` answered. A probe that fails is an error, since it would refuse every change or guard none. */
export function checkIdentity({ readiness, active_profile, next_action }: Identity, hasProbe: boolean): Finding {
  const check = 'identity';
  if (!hasProbe) return { check, level: 'ok', message: 'No probe is set. Only a program with profiles needs one.' };
  if (readiness === 'ready') return { check, level: 'ok', message: `The active profile is "${active_profile}".` };
  if (readiness === 'degraded') {
    const fix = 'Make "identity.command" print the label of the active profile, and exit 0.';
    return { check, level: 'error', message: `The probe failed. ${next_action ?? ''}`.trim(), fix };
  }
  const message = readiness === 'none' ? 'No profile is active.' : `The profile "${active_profile}" is incomplete.`;
  return { check, level: 'warning', message, fix: next_action ?? 'Sign in to the program, or complete its profile.' };
}
