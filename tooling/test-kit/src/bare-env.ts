import { homedir } from 'node:os';
import { join } from 'node:path';
import { scratchFolder } from './scratch-folder.js';

/** An environment with only PATH and a throwaway HOME, and with telemetry and update checks off. */
export function bareEnv(extra: Readonly<Record<string, string>> = {}): Record<string, string> {
  return {
    PATH: process.env.PATH ?? '',
    HOME: scratchFolder(),
    TMPDIR: scratchFolder(),
    CI: '1',
    DO_NOT_TRACK: '1',
    NO_UPDATE_NOTIFIER: '1',
    npm_config_update_notifier: 'false',
    ...extra,
  };
}

/** What cargo needs besides a bare environment, since rustup keeps its programs in the real home folder. */
export const TOOLCHAIN_ENV = { RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), '.rustup') };
