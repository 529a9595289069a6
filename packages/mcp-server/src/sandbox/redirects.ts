import { existsSync } from 'node:fs';
import type { NoPlan, Streams } from '../call/plan.js';
import type { Scope } from '../host.js';
import { workingSandboxes } from './open-sandboxes.js';

/** The server opens the files of `>` and `<` itself, so it must refuse those that a sandbox protects or hides. */
export function refuseGuardedFile(
  { sandboxes, redirects }: Scope,
  { stdin, stdout, stderr }: Streams,
): NoPlan | undefined {
  const files = [stdin, stdout, stderr].flatMap((stream, descriptor) =>
    typeof stream === 'object' ? ({ file: stream.file, action: descriptor === 0 ? 'read' : 'write' } as const) : [],
  );
  for (const sandbox of files.length > 0 ? workingSandboxes(sandboxes) : []) {
    const { allows } = sandbox.confine('confined', { write: redirects.filter((folder) => existsSync(folder)) });
    const guarded = files.find(({ action, file }) => !allows(action, file));
    if (!guarded) continue;
    const message = `The sandbox ${guarded.action === 'read' ? 'hides' : 'protects'} ${JSON.stringify(guarded.file)}.`;
    return { action: 'refuse', code: 'denied', message, rule: `sandbox.${guarded.action}` };
  }
  return undefined;
}
