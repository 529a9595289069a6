import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Enforcer } from '../backend.js';
import type { Layout, PathRule } from '../layout/layout.js';
import { ancestorsOf } from '../layout/paths.js';

/** Where macOS keeps the program. */
const SANDBOX_EXEC = '/usr/bin/sandbox-exec';

const ISOLATED = [
  '(deny file-write*)',
  '(allow file-write* (literal "/dev/null") (literal "/dev/zero") (literal "/dev/dtracehelper") (subpath "/dev/fd"))',
  '(deny signal)',
  '(allow signal (target same-sandbox))',
  // Each of these has another process act for the command.
  '(deny appleevent-send lsopen job-creation user-preference-write)',
];

const OFFLINE = [
  '(deny network*)',
  '(deny mach-lookup)',
  '(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo") (global-name "com.apple.system.logger")',
  '  (global-name "com.apple.system.notification_center") (global-name "com.apple.bsd.dirhelper"))',
];

/** Enforces layouts with macOS's `sandbox-exec`. It has no mounts, so its scratch folder is real, until this process exits. */
export function seatbelt(): Enforcer {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'verbport-scratch-')));
  process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));
  return {
    name: 'sandbox-exec',
    executable: SANDBOX_EXEC,
    scratch,
    wrap: (layout, { argv }) => ({
      argv: [SANDBOX_EXEC, '-p', seatbeltProfile(layout, scratch), '--', ...argv],
      env: layout.env,
      inputs: [],
    }),
  };
}

/** A layout in the profile language, in which the last rule that matches wins. */
export function seatbeltProfile(layout: Layout, scratch: string): string {
  const guarded = [
    ...layout.rules.flatMap(({ kind, path }) => (kind === 'writable' ? [] : path)),
    ...layout.unmountable,
  ];
  // Renaming a folder would take the paths in it out from under their rules.
  const pinned = [...new Set(guarded.flatMap(ancestorsOf))];
  return [
    '(version 1)',
    '(allow default)',
    ...(layout.isOpen ? [] : ISOLATED),
    ...layout.rules.flatMap(clausesOf),
    ...layout.unmountable.map((path) => `(deny file-write* (subpath ${quote(path)}))`),
    ...pinned.map((path) => `(deny file-write-unlink (literal ${quote(path)}))`),
    `(allow file-write* (subpath ${quote(scratch)}))`,
    ...(layout.network ? [] : OFFLINE),
  ].join('\n');
}

function clausesOf({ kind, path }: PathRule): string[] {
  const below = `(subpath ${quote(path)})`;
  const sockets = `network-outbound (remote unix-socket ${below})`;
  if (kind === 'hidden' || kind === 'replaced')
    return [`(deny file-read-data file-write* ${below})`, `(deny ${sockets})`];
  const writing = `(${kind === 'writable' ? 'allow' : 'deny'} file-write* ${below})`;
  return [`(allow file-read-data ${below})`, `(allow ${sockets})`, writing];
}

function quote(path: string): string {
  return `"${path.replace(/["\\]/g, '\\$&')}"`;
}
