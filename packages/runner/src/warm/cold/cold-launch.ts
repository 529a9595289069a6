import { existsSync } from 'node:fs';
import type { Launch } from '@verbport/schema-core';
import { type Child, startChild } from '../../processes/child/child.js';
import type { StreamOptions } from '../../processes/child/spawn.js';
import { coldPreloadPath } from '../../script-paths.js';
import { vetNode } from '../recognize/node-binary.js';
import { recognize } from '../recognize/node-program.js';
import { preloadedLaunch } from '../spare-launch.js';

/** Starts a call cold. A program that could start warm gets a preload, so that it loses no output and no input. */
export async function startCold(base: Launch, argv: readonly string[], streams: StreamOptions): Promise<Child> {
  const launch = await withPreload(base).catch(() => base);
  return startChild({ ...launch, args: [...launch.args, ...argv] }, { ...streams, prefersFile: launch !== base });
}

async function withPreload(base: Launch): Promise<Launch> {
  // There, Node's pipes block already.
  if (base.getsRealPipes || process.platform === 'win32') return base;
  const preload = coldPreloadPath();
  // A bundler leaves it behind, and Node would then not start at all.
  if (!existsSync(preload)) return base;
  const program = recognize(base);
  await vetNode(program.node);
  return preloadedLaunch(program, preload, { links: false });
}
