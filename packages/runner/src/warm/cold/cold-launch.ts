import { existsSync } from 'node:fs';
import type { Launch } from '@verbport/schema-core';
import { coldPreloadPath } from '../../script-paths.js';
import { vetNode } from '../recognize/node-binary.js';
import { recognize } from '../recognize/node-program.js';
import { preloadedLaunch } from '../spare-launch.js';

/** How to start a call cold. A program that could start warm gets a preload, so that it too loses no output. */
export async function coldLaunch(base: Launch, argv: readonly string[]): Promise<Launch> {
  const launch = await withPreload(base).catch(() => base);
  return { ...launch, args: [...launch.args, ...argv] };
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
