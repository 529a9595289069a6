import { resolve } from 'node:path';
import { type Identity, probeIdentity } from '@verbport/harness-floor';
import { createRun } from '@verbport/runner';
import { type Probe, type Settings, tokenVariables } from './settings.js';

const DEFAULT_TIMEOUT_SECONDS = 10;

/** How to learn who is acting. */
export interface IdentityProbe {
  readonly isConfigured: boolean;
  readonly isRequired: boolean;
  /** Runs the probe anew, and never rejects. */
  readonly read: () => Promise<Identity>;
}

/** Turns the `identity` setting, a command or a function, into a probe. */
export function createIdentityProbe(settings: Settings, folder: string): IdentityProbe {
  const identity = typeof settings.identity === 'function' ? { probe: settings.identity } : settings.identity;
  if (!identity) return { isConfigured: false, isRequired: false, read: () => probeIdentity() };
  const { required = false, cwd = '.', env, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = identity;
  const given = identity.probe ?? identity.command;
  const runCommand = async (command: readonly string[]): Promise<string> => {
    const options = { command, cwd: resolve(folder, cwd), env, timeoutSeconds, withholdEnv: tokenVariables(settings) };
    const { outcome, stdout, stderr } = await createRun(options)([]);
    if (outcome.status !== 'ok') throw new Error(`${outcome.message} ${stderr}`.trim());
    return stdout;
  };
  const probe: Probe = typeof given === 'function' ? given : () => runCommand(given);
  return { isConfigured: true, isRequired: required, read: oneAtATime(() => probeIdentity(probe, { timeoutSeconds })) };
}

// Whoever asks during a run shares the next one: a burst starts two probes, and no answer is older than its question.
function oneAtATime(read: () => Promise<Identity>): () => Promise<Identity> {
  let last: Promise<unknown> = Promise.resolve();
  let next: Promise<Identity> | undefined;
  return () => {
    next ??= last.then(() => {
      next = undefined;
      return read();
    });
    last = next;
    return next;
  };
}
