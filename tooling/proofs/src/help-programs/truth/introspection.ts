import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Subject, Truth } from './truth.js';

interface Manifest {
  readonly commands: Record<string, { hidden?: boolean; flags: Record<string, { type: string; hidden?: boolean }> }>;
}

/** The live parser objects of a Python program: argparse, click, typer, or pip's own. */
export async function pythonTruth({ executable, runOther }: Subject): Promise<Truth> {
  const script = fileURLToPath(new URL('introspect.py', import.meta.url));
  return JSON.parse(await runOther([join(executable, '../python'), script, executable]));
}

/** The manifest that an oclif program ships. */
export async function oclifTruth({ executable }: Subject): Promise<Truth> {
  const manifest: Manifest = JSON.parse(
    readFileSync(join(realpathSync(executable), '../../oclif.manifest.json'), 'utf8'),
  );
  const shown = Object.entries(manifest.commands).filter(([, { hidden }]) => !hidden);
  const commands = shown.map(([id, { flags }]) => ({
    path: id.split(':'),
    needsValue: Object.fromEntries(
      Object.entries(flags).flatMap(([name, { type, hidden }]) => (hidden ? [] : [[`--${name}`, type === 'option']])),
    ),
  }));
  return { commands };
}
