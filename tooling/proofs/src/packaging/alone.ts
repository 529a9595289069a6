import { cpSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT, scratchFolder } from '@verbport/test-kit';
import type { Check } from './check.js';
import { checkInstalledConsole } from './console-job.js';
import { run } from './fresh-machine.js';
import type { Tarball } from './tarballs.js';

/** What a user of each package brings: the framework that it reads, or its optional peer. */
const BROUGHT: Record<string, Record<string, string>> = {
  '@verbport/adapters-commander': { commander: '14.0.3' },
  '@verbport/adapters-oclif': { '@oclif/core': '4.14.0' },
  '@verbport/adapters-yargs': { yargs: '17.7.3', '@types/yargs': '17.0.33' },
  '@verbport/mcp-server': { '@modelcontextprotocol/sdk': '1.32.0' },
};

/** Our TypeScript compiler, and the settings of a user's project. */
export const COMPILER = join(ROOT, 'node_modules/@typescript/native/bin/tsc');
export const COMPILER_OPTIONS = {
  strict: true,
  module: 'nodenext',
  types: ['node'],
  typeRoots: [join(ROOT, 'node_modules/@types')],
};

/** Each package does its job in an empty project, with only the dependencies that it declares. */
export function aloneChecks(tarballs: readonly Tarball[]): Check[] {
  return tarballs.map((tarball) => ({
    title: `${tarball.name}: works alone`,
    run: () => {
      const project = install(tarball, tarballs);
      return tarball.exports ? useLibrary(tarball, project) : checkInstalledConsole(project);
    },
  }));
}

function install({ name, file }: Tarball, all: readonly Tarball[]): string {
  const dependencies = { [name]: `file:${file}`, ...BROUGHT[name] };
  // An override installs nothing by itself: it only says where a declared dependency comes from.
  const overrides = Object.fromEntries(all.map((other) => [other.name, `file:${other.file}`]));
  const project = scratchFolder({
    'package.json': JSON.stringify({ type: 'module', dependencies, overrides }),
    'tsconfig.json': JSON.stringify({ compilerOptions: COMPILER_OPTIONS }),
  });
  run(project, 'npm', 'install', '--install-strategy=shallow');
  return project;
}

// The user's program is compiled there too, which checks every declaration that it reaches.
function useLibrary({ folder }: Tarball, project: string): void {
  cpSync(new URL(`testing/${basename(folder)}.ts`, import.meta.url), join(project, 'user.ts'));
  run(project, 'node', COMPILER);
  run(project, 'node', 'user.js');
}
