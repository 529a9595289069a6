import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';

// What shells, terminals, launchers and clients change from one start to the next. With these in the key, no start
// would find the catalog that the last one read.
const PASSING_VARIABLES = [
  /^(_|PWD|OLDPWD|INIT_CWD|SHLVL|TMPDIR|TEMP|TMP|COLUMNS|LINES|WINDOWID|DISPLAY|JOURNAL_STREAM|INVOCATION_ID)$/,
  /^(npm_(command|execpath|lifecycle|package)|VERBPORT_|TERM|TMUX|SSH_|XPC_|VSCODE_|GNOME_|KITTY_|WEZTERM_)/,
  /(^|_)(SESSION|SESSIONID|PID|TTY|SOCK|SOCKET|PORT|COLOR)(_|$)/,
];

// Another build of Verbport may read the same program differently.
const OWN_BUILD = statSync(new URL(import.meta.url)).ctimeMs;

/** Names a cache entry after all that decides which commands a source shows. A hash, since values may be secret. */
export function cacheKey(subject: unknown): string {
  return digest(JSON.stringify([OWN_BUILD, subject]));
}

/** The variables that may decide which commands a program shows, in a fixed order. */
export function lastingVariables(env: NodeJS.ProcessEnv, withheld: readonly string[] = []): unknown[] {
  return Object.keys(env)
    .filter((name) => !withheld.includes(name) && !PASSING_VARIABLES.some((pattern) => pattern.test(name)))
    .sort()
    .map((name) => [name, env[name]]);
}

/** A short hash. */
export function digest(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 32);
}
