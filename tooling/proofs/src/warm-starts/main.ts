// Repeats the warm-start tests on newer lines of Node, and compares warm with cold on published programs.
// npm run proof -- warm-starts [NODE_VERSION...]
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { installPackages, REPEATED_CALLS } from '@verbport/test-kit';
import { compareStarts } from './compare-starts.js';

const ROOT = fileURLToPath(new URL('../../../../', import.meta.url));
const VITEST = join(dirname(createRequire(ROOT).resolve('vitest/package.json')), 'vitest.mjs');

/** The binary that the npm package `node` would install here. */
function installNode(version: string): string {
  const name = `node-${process.platform === 'darwin' && process.arch === 'arm64' ? 'bin-darwin' : process.platform}-${process.arch}`;
  return join(installPackages([`${name}@${version}`]), 'node_modules', name, 'bin', 'node');
}

function runTests(node: string): { text: string; isSound: boolean } {
  const args = [VITEST, 'run', '--config', join(ROOT, 'vitest.base.ts'), '--root', '.', '--reporter=dot', 'src/warm'];
  const options = {
    cwd: join(ROOT, 'packages/runner'),
    env: { ...process.env, NO_COLOR: '1' },
    encoding: 'utf8',
  } as const;
  const { status, stdout, stderr } = spawnSync(node, args, options);
  if (status !== 0) console.error(stdout, stderr);
  return { text: /^ *Tests +(.+) \(/m.exec(stdout)?.[1] ?? 'did not run', isSound: status === 0 };
}

const versions = process.argv.length > 2 ? process.argv.slice(2) : ['24.21.0'];
const nodes = new Map([[process.versions.node, process.execPath]]);
for (const version of versions) nodes.set(version, installNode(version));

console.log(`| Node | Tests | ${REPEATED_CALLS.map(({ bin }) => bin).join(' | ')} |`);
console.log(`|---|---|${'---|'.repeat(REPEATED_CALLS.length)}`);
for (const [version, node] of nodes) {
  const cells = [runTests(node)];
  for (const call of REPEATED_CALLS) cells.push(await compareStarts(call, node));
  console.log(`| ${version} | ${cells.map(({ text }) => text).join(' | ')} |`);
  if (!cells.every(({ isSound }) => isSound)) process.exitCode = 1;
}
