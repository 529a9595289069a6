import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Family } from '../family/family.js';
import type { Answer, Ask } from './asker.js';

/** Probes in a folder that is thrown away afterwards, for a command that might take a help flag as an order. */
export async function askInScratch(ask: Ask, args: readonly string[], { env, scratch }: Family): Promise<Answer> {
  const folder = await mkdtemp(join(tmpdir(), 'verbport-probe-'));
  try {
    for (const [name, text] of Object.entries(scratch?.files ?? {})) {
      await mkdir(dirname(join(folder, name)), { recursive: true });
      await writeFile(join(folder, name), text);
    }
    const paths = Object.entries(scratch?.paths ?? {}).map(([variable, name]) => [variable, join(folder, name)]);
    return await ask(args, { ...env, ...Object.fromEntries(paths) }, folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
