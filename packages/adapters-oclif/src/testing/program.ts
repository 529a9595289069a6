import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '@verbport/test-kit';

/** The packages that hold each release of oclif's core under test. */
const CORES = { 2: 'oclif-core-2', 3: 'oclif-core-3', 4: '@oclif/core' } as const;

/** A release under test. */
export type Release = keyof typeof CORES;

/** Every release under test. */
export const RELEASES: readonly Release[] = [2, 3, 4];

/** Writes an oclif program named `shop`, and gives its folder. `oclif` is that section of its package.json. */
export function writeProgram(release: Release, oclif: object, files: Readonly<Record<string, string>>): string {
  const dependencies = { '@oclif/core': '*', 'shop-plugin': '*' };
  const manifest = {
    name: 'shop',
    version: '1.0.0',
    bin: 'bin/run.js',
    files: [],
    dependencies,
    oclif: { commands: './commands', ...oclif },
  };
  const folder = scratchFolder({
    'package.json': JSON.stringify(manifest),
    'bin/run.js': "require('@oclif/core').run(undefined, __dirname).catch((error) => console.log(error.message));",
    ...files,
  });
  mkdirSync(join(folder, 'node_modules/@oclif'), { recursive: true });
  const core = realpathSync(fileURLToPath(new URL(`../../node_modules/${CORES[release]}`, import.meta.url)));
  symlinkSync(core, join(folder, 'node_modules/@oclif/core'), 'junction');
  return folder;
}

/** The source of a command with these static fields. By default it prints what it parsed. */
export function commandSource(
  statics: string,
  run = 'console.log(JSON.stringify([this.id, await this.parse()]))',
): string {
  return `const { Args, Command, Flags } = require('@oclif/core');
    module.exports = class extends Command { async run() { ${run} } };
    Object.assign(module.exports, { ${statics} });`;
}
