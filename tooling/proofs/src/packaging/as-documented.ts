import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Client } from '@modelcontextprotocol/client';
import { bareEnv, ROOT, scratchFolder } from '@verbport/test-kit';
import { callTool, connectStdio } from '@verbport/test-kit/client';
import { COMPILER, COMPILER_OPTIONS } from './alone.js';
import type { Check } from './check.js';
import { useGuardedGit } from './console-job.js';
import { run } from './fresh-machine.js';

/** The pages that install libraries work as they are written, with no console. So do tarballs from `npm pack`. */
export function documentedChecks(): Check[] {
  return [
    { title: 'The git server in the README of mcp-server', run: serveGit },
    { title: 'The first steps of "Add mcp to your own CLI"', run: serveOwnProgram },
    { title: 'Tarballs from npm pack', run: installFromNpmPack },
  ];
}

async function serveGit(): Promise<void> {
  const project = followPage('packages/mcp-server/README.md', 'user.ts');
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions: COMPILER_OPTIONS }));
  run(project, 'node', COMPILER);
  run(project, 'git', 'init');
  await withClient(project, ['user.js'], async (client) => {
    await useGuardedGit(client);
    assert.equal((await callTool(client, 'execute', { command: 'git push' })).code, 'denied');
  });
}

async function serveOwnProgram(): Promise<void> {
  const project = followPage('docs/add-mcp-to-your-cli.md', 'mycli.mjs');
  run(project, 'npm', 'install', 'commander@14.0.3');
  await withClient(project, ['mycli.mjs', 'mcp'], async (client) => {
    assert.match((await callTool(client, 'execute', { command: 'mycli greet Ada' })).text, /Hello, Ada/);
  });
}

function installFromNpmPack(): void {
  const project = scratchFolder({ 'package.json': '{}' });
  for (const name of ['schema-core', 'adapters-spec']) run(project, 'npm', 'pack', join(ROOT, 'packages', name));
  const tarballs = readdirSync(project).filter((name) => name.endsWith('.tgz'));
  run(project, 'npm', 'install', ...tarballs.map((name) => `./${name}`));
  run(project, 'node', '--input-type=module', '--eval', "import '@verbport/adapters-spec';");
}

/** Runs a page's first block in a new project, and saves its second as a file. */
function followPage(page: string, file: string): string {
  const blocks = [...readFileSync(join(ROOT, page), 'utf8').matchAll(/^```[^\n]+\n(.*?)^```$/gms)];
  const [commands = '', program = ''] = blocks.map(([, text]) => text);
  const project = scratchFolder({ 'package.json': '{ "type": "module" }', [file]: program });
  run(project, 'sh', '-ec', commands.replace('<checkout>', '"$0"'), ROOT);
  return project;
}

async function withClient(cwd: string, args: string[], use: (client: Client) => Promise<void>): Promise<void> {
  const client = await connectStdio({ command: process.execPath, args, cwd, env: bareEnv() });
  try {
    await use(client);
  } finally {
    await client.close();
  }
}
