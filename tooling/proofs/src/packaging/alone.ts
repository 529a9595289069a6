import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { bareEnv, ROOT, scratchFolder } from '@verbport/test-kit';
import { callTool, connectStdio } from '@verbport/test-kit/client';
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

const COMPILER = join(ROOT, 'node_modules/@typescript/native/bin/tsc');
const COMPILER_OPTIONS = {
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
      const project = install([tarball], tarballs);
      return tarball.exports ? useLibrary(tarball, project) : checkInstalledConsole(project);
    },
  }));
}

/** The server that the README of mcp-server shows works as it is written there, with no console installed. */
export function readmeCheck(tarballs: readonly Tarball[]): Check {
  const needed = tarballs.filter(({ name }) => ['@verbport/mcp-server', '@verbport/sources'].includes(name));
  return {
    title: 'The git server in the README of mcp-server',
    run: async () => {
      const project = install(needed, tarballs);
      const readme = readFileSync(join(project, 'node_modules/@verbport/mcp-server/README.md'), 'utf8');
      writeFileSync(join(project, 'user.ts'), /```ts\n(.*?)```/s.exec(readme)?.[1] ?? '');
      run(project, 'node', COMPILER);
      run(project, 'git', 'init');
      const client = await connectStdio({ command: process.execPath, args: ['user.js'], cwd: project, env: bareEnv() });
      try {
        assert.match((await callTool(client, 'execute_read', { command: 'git status' })).text, /No commits yet/);
        assert.equal((await callTool(client, 'execute', { command: 'git push' })).code, 'denied');
      } finally {
        await client.close();
      }
    },
  };
}

function install(wanted: readonly Tarball[], all: readonly Tarball[]): string {
  const dependencies = Object.assign(
    {},
    ...wanted.map(({ name, file }) => ({ [name]: `file:${file}`, ...BROUGHT[name] })),
  );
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
