import { createHash } from 'node:crypto';

// What shells, terminals, launchers and clients change from one start to the next. With these in the key, no start
// would find the catalog that the last one read.
const PASSING_VARIABLES = [
  /^(_|PWD|OLDPWD|INIT_CWD|SHLVL|TMPDIR|TEMP|TMP|COLUMNS|LINES|WINDOWID|DISPLAY|JOURNAL_STREAM|INVOCATION_ID)$/,
  /^(npm_(command|execpath|lifecycle|package)|VERBPORT_|TERM|TMUX|SSH_|XPC_|VSCODE_|GNOME_|KITTY_|WEZTERM_)/,
  /(^|_)(SESSION|SESSIONID|PID|TTY|SOCK|SOCKET|PORT|COLOR)(_|$)/,
];

/** Names a cache entry after all that decides which commands a program shows. A hash, since values may be secret. */
export function cacheKey(program: unknown, inherited: NodeJS.ProcessEnv): string {
  const lasting = Object.keys(inherited)
    .filter((name) => !PASSING_VARIABLES.some((pattern) => pattern.test(name)))
    .sort()
    .map((name) => [name, inherited[name]]);
  return createHash('sha256')
    .update(JSON.stringify([program, lasting]))
    .digest('hex')
    .slice(0, 32);
}
