import type { ProgramOptions } from './options.js';
import type { System } from './system.js';

const TOKEN = 'VERBPORT_TOKEN';
const OUR_SETTINGS = [TOKEN, 'VERBPORT_SURFACE', 'VERBPORT_PERSONA'];
const TERMINAL_HINTS = ['FORCE_COLOR', 'CLICOLOR_FORCE', 'COLORTERM', 'COLUMNS', 'LINES'];
const NEEDED_TO_START = ['PATH', 'PATHEXT', 'SYSTEMROOT'];

// Python holds piped output back until it exits, which would leave a long job with nothing to show.
const NO_TERMINAL = { TERM: 'dumb', NO_COLOR: '1', CLICOLOR: '0', PYTHONUNBUFFERED: '1' };
// Nobody can type, so an editor leaves the text as it stands. The last two come before a setting in a user's config.
const NO_EDITOR = { EDITOR: 'true', VISUAL: 'true', GIT_EDITOR: 'true', GIT_SEQUENCE_EDITOR: 'true' };

/** A child's environment: what it may inherit, then no terminal, pager, editor or colour, then the operator's own values. */
export function childEnvironment(options: ProgramOptions, cwd: string, system: System): Record<string, string> {
  const isWindows = system.platform === 'win32';
  const fold = (name: string): string => (isWindows ? name.toUpperCase() : name);
  const withheld = [...OUR_SETTINGS, ...TERMINAL_HINTS, ...(options.withholdEnv ?? [])].map(fold);
  const allowed = [...NEEDED_TO_START, ...(options.inheritEnv ?? ['*'])].map(fold);
  const pager = isWindows ? '' : 'cat';

  const variables = new Map<string, [string, string]>();
  for (const [name, value] of Object.entries(system.env)) {
    const key = fold(name);
    if (value === undefined || isListed(key, withheld) || !isListed(key, allowed)) continue;
    variables.set(key, [
      name,
      /(^|_|^MAN)PAGER$/.test(key) ? pager : key.endsWith('_EDITOR') ? NO_EDITOR.EDITOR : value,
    ]);
  }
  const imposed = {
    ...NO_TERMINAL,
    ...NO_EDITOR,
    PAGER: pager,
    ...(variables.has('PWD') && { PWD: cwd }),
    ...options.env,
  };
  for (const [name, value] of Object.entries(imposed)) variables.set(fold(name), [name, value]);
  variables.delete(TOKEN);
  return Object.fromEntries(variables.values());
}

function isListed(name: string, patterns: readonly string[]): boolean {
  return patterns.some((pattern) => (pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern));
}
