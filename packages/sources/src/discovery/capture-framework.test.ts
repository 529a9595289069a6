import { chmodSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createRun } from '@verbport/runner';
import { bareEnv, scratchFolder } from '@verbport/test-kit';
import { expect, test } from 'vitest';
import { type CaptureOptions, captureFramework } from './capture-framework.js';

const COMMANDER = JSON.stringify(createRequire(import.meta.url).resolve('commander'));
const SHOP = `const { program } = require(${COMMANDER}); program.command('add <item>').action(() => {}); program.parse();`;
const NOTE_ARGUMENTS = `require('fs').appendFileSync('calls', process.argv.slice(2).join(' ') + '\\n');`;

function capture(cwd: string, command: string[], options: Partial<CaptureOptions> = {}) {
  return captureFramework({
    name: 'till',
    folder: scratchFolder({}),
    run: createRun({ command, cwd, env: bareEnv() }),
    ...options,
  });
}

function captureScript(source: string, options?: Partial<CaptureOptions>) {
  const folder = scratchFolder({ 'shop.cjs': source, 'setup.cjs': 'globalThis.isSetUp = true;' });
  return { folder, result: capture(folder, [process.execPath, 'shop.cjs'], options) };
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0) && !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ');
  } catch {
    return false;
  }
}

test("a commander program is read under the source's name, with its files", async () => {
  const { folder, result } = captureScript(SHOP);
  expect(await result).toMatchObject({
    adapter: 'commander',
    catalog: { name: 'till', verbs: [{ path: ['add'] }] },
    files: expect.arrayContaining([join(folder, 'shop.cjs')]),
  });
});

test('a program behind npx is read', async () => {
  const bin = 'node_modules/.bin/shop';
  const folder = scratchFolder({ 'package.json': '{}', [bin]: `#!/usr/bin/env node\n${SHOP}` });
  chmodSync(join(folder, bin), 0o755);
  expect((await capture(folder, ['npx', '--offline', '--no', '--', 'shop']))?.catalog.verbs).toHaveLength(1);
});

test('a program that answers --help before it builds its parser is read on --version', async () => {
  const { result } = captureScript(`if (process.argv.includes('--help')) process.exit(); ${SHOP}`);
  expect((await result)?.catalog.verbs).toHaveLength(1);
});

test('a Node program with no framework is never run without arguments', async () => {
  const { folder, result } = captureScript(NOTE_ARGUMENTS);
  expect(await result).toBeUndefined();
  expect(readFileSync(join(folder, 'calls'), 'utf8')).toBe('--help\n--version\n');
});

test('a program that is not Node is only asked for its help', async () => {
  const folder = scratchFolder({ 'shop.sh': 'echo "$@" >> calls' });
  expect(await capture(folder, ['sh', 'shop.sh'])).toBeUndefined();
  expect(readFileSync(join(folder, 'calls'), 'utf8')).toBe('--help\n');
});

test('a framework that was not asked for is not read', async () => {
  expect(await captureScript(SHOP, { adapter: 'yargs' }).result).toBeUndefined();
});

test("the program's own NODE_OPTIONS stay in force", async () => {
  const { result } = captureScript(`if (globalThis.isSetUp) { ${SHOP} }`, { nodeOptions: '--require ./setup.cjs' });
  expect((await result)?.adapter).toBe('commander');
});

test('a program that never reaches its parser is a set-up error', async () => {
  const { result } = captureScript('setInterval(() => {}, 1000);', { timeoutSeconds: 0.5 });
  await expect(result).rejects.toMatchObject({
    code: 'probe_timeout',
    message: expect.stringContaining('till --help'),
  });
});

test.runIf(process.platform === 'linux')('a daemon that the probe started is ended', async () => {
  const { folder, result } = captureScript(`
    const daemon = require('child_process').spawn('sleep', ['600'], { detached: true, stdio: 'ignore' });
    require('fs').writeFileSync('pid', String(daemon.pid));
    ${SHOP}`);
  expect((await result)?.adapter).toBe('commander');
  await expect.poll(() => isRunning(Number(readFileSync(join(folder, 'pid'), 'utf8')))).toBe(false);
});
