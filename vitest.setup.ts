import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives the run a temporary folder of its own, since workers are ended before they can tidy up. */
export function setup(): () => void {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tests-')));
  process.env.TMPDIR = folder;
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
