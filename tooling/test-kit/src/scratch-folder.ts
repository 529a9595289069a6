import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

let parent: string | undefined;

/** A new folder that holds these files. It is removed when the process exits, or with the test run's own folder. */
export function scratchFolder(files: Readonly<Record<string, string | Uint8Array>> = {}): string {
  const folder = mkdtempSync(join(parentFolder(), 'f'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

function parentFolder(): string {
  if (parent) return parent;
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'scratch-')));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  parent = folder;
  return folder;
}
