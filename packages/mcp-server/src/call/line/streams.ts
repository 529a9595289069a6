import { isAbsolute, sep } from 'node:path';
import type { LineCommand } from '@verbport/command-line';
import type { Sink } from '@verbport/runner';
import type { Scope } from '../../host.js';
import type { NoPlan, Streams } from '../plan.js';
import { realPathWithin } from '../within.js';

const NOWHERE = '/dev/null';

/** Applies a command's redirections from left to right. `stdin` is what it reads unless one of them says otherwise. */
export function resolveStreams(
  { redirects }: Scope,
  { redirections }: LineCommand,
  cwd: string,
  stdin?: string,
): Streams | NoPlan {
  let input: Streams = stdin ? { text: stdin } : {};
  const sinks: Record<1 | 2, Sink> = { 1: 'stdout', 2: 'stderr' };
  for (const redirection of redirections) {
    if ('text' in redirection) input = { text: redirection.text };
    else if ('sameAs' in redirection) sinks[redirection.fd] = sinks[redirection.sameAs];
    else {
      const { fd, file: path, append } = redirection;
      const file = path === NOWHERE ? path : realPathWithin(isAbsolute(path) ? path : `${cwd}${sep}${path}`, redirects);
      if (file === undefined) return refuseFile(redirects);
      if (fd === 0) input = path === NOWHERE ? { text: '' } : { stdin: { file } };
      else sinks[fd] = path === NOWHERE ? 'null' : { file, append };
    }
  }
  return {
    ...input,
    ...(sinks[1] !== 'stdout' && { stdout: sinks[1] }),
    ...(sinks[2] !== 'stderr' && { stderr: sinks[2] }),
  };
}

/** Whether a command sends output to a file, which makes its call a write. */
export function writesFile({ redirections }: LineCommand): boolean {
  return redirections.some((one) => 'file' in one && one.fd !== 0 && one.file !== NOWHERE);
}

function refuseFile(redirects: readonly string[]): NoPlan {
  const message =
    redirects.length > 0
      ? `> and < can name a file only within ${redirects.map((folder) => JSON.stringify(folder)).join(' or ')} (redirects).`
      : '> and < can name no file but /dev/null, since the operator has listed no folder under "redirects". Use a pipe, or a here-document for input.';
  return { action: 'refuse', code: 'denied', message, rule: 'redirects' };
}
