import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createRun, locateProgram } from '@verbport/runner';
import { bareEnv, scratchFolder } from '@verbport/test-kit';
import { expect, test } from 'vitest';
import { detect } from './detect.js';

const COMMANDER = JSON.stringify(createRequire(import.meta.url).resolve('commander'));
const FILES = {
  'deploy.sh': 'echo "$@" >> calls; echo Deployed.',
  'deploy.cjs': `require('fs').appendFileSync('calls', process.argv.slice(2) + '\\n'); console.log('Deployed.');`,
  'tasks.sh': `case "$1" in
    --help) printf 'Usage: tasks.sh COMMAND\\n\\nCommands:\\n  build   Build it\\n  clean   Clean up\\n' ;;
    build) printf 'Usage: tasks.sh build [options]\\n  --fast   Hurry\\n' ;;
    clean) echo "$@" >> calls; rm -f deploy.sh ;;
  esac`,
  'package.json': '{ "scripts": { "deploy": "sh deploy.sh", "shop": "node shop.cjs" } }',
  'shop.cjs': `require(${COMMANDER}).program.helpOption(false).option('--all').action(() => {}).parse();`,
  'early.cjs': `if (process.argv.includes('--help')) console.log('Usage: shop <item>'); else require('./shop.cjs');`,
};

function read(command, adapter) {
  const cwd = scratchFolder(FILES);
  const plan = { name: 'shop', command, cwd, env: bareEnv(), adapter };
  const probe = { executable: locateProgram(plan), run: createRun(plan), signal: new AbortController().signal };
  return { reading: detect(plan, probe), calls: () => readFileSync(join(cwd, 'calls'), 'utf8') };
}

test.each([
  ['sh deploy.sh', undefined, 'no_help'],
  ['node deploy.cjs', undefined, 'no_help'],
  ['npm run --silent deploy --', undefined, 'no_help'],
  ['node deploy.cjs', 'commander', 'unknown_framework'],
  ['node deploy.cjs', 'oclif', 'unknown_framework'],
])('"%s" ignores --help, and is started once (adapter: %s)', async (command, adapter, code) => {
  const { reading, calls } = read(command.split(' '), adapter);
  await expect(reading).rejects.toMatchObject({ code });
  expect(calls()).toBe('--help\n');
});

test('a commander program with no help is read from its one start, behind a package runner too', async () => {
  expect((await read(['npm', 'run', '--silent', 'shop', '--']).reading).adapter).toBe('commander');
});

test('a program that prints help before it builds its parser is started again', async () => {
  expect((await read(['node', 'early.cjs']).reading).adapter).toBe('commander');
});

test("a listed command that was promised no help is asked outside the user's folder", async () => {
  const { reading, calls } = read(['sh', 'tasks.sh']);
  const { verbs, gaps } = (await reading).catalog;
  expect(verbs).toMatchObject([{ path: ['build'], parameters: [{ name: 'fast' }] }]);
  expect(gaps).toMatchObject([{ path: ['clean'] }]);
  expect(calls).toThrow('ENOENT');
});
