import { chmodSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createRun } from '@verbport/runner';
import { bareEnv, scratchFolder } from '@verbport/test-kit';
import { expect, test, vi } from 'vitest';
import { readOclif } from './read-oclif.js';

const CORE = '../../../node_modules/@verbport/adapters-oclif/node_modules/@oclif/core';

function writeShop(): string {
  const cwd = scratchFolder({
    'shop/package.json': '{ "name": "shop", "version": "1.0.0", "bin": "run.js", "oclif": { "commands": "./c" } }',
    'shop/run.js': "#!/usr/bin/env node\nrequire('@oclif/core').execute({ dir: __dirname });",
    'shop/c/sell.js': "module.exports = class extends require('@oclif/core').Command { async run() {} };",
    'bin/shim': '#!/bin/sh\nbasedir=$(dirname "$0")\nexec node "$basedir/../shop/run.js" "$@"\n',
    'plain.js': 'console.log("plain");',
  });
  mkdirSync(join(cwd, 'node_modules/@oclif'), { recursive: true });
  symlinkSync(realpathSync(fileURLToPath(new URL(CORE, import.meta.url))), join(cwd, 'node_modules/@oclif/core'));
  symlinkSync('../shop/run.js', join(cwd, 'bin/link'));
  for (const file of ['shop/run.js', 'bin/shim']) chmodSync(join(cwd, file), 0o755);
  return cwd;
}

function read(cwd: string, first: string, ...args: string[]) {
  const executable = first === 'node' ? process.execPath : join(cwd, first);
  const run = vi.fn(createRun({ command: [executable, ...args], cwd, env: bareEnv() }));
  return { run, reading: readOclif({ folder: scratchFolder({}), name: 'store', executable, args, cwd, run }) };
}

test.each(['bin/link', 'bin/shim', 'node shop/run.js'])('an oclif program is read behind %s', async (command) => {
  const cwd = writeShop();
  const reading = await read(cwd, ...(command.split(' ') as [string])).reading;
  expect(reading?.catalog).toMatchObject({ name: 'store', verbs: [{ path: ['sell'] }] });
  expect(reading?.files).toContain(join(cwd, 'shop/c/sell.js'));
});

test('another program is not even started', async () => {
  const { run, reading } = read(writeShop(), 'node', 'plain.js');
  expect(await reading).toBeUndefined();
  expect(run).not.toHaveBeenCalled();
});

test('a configuration that does not load is an error with its reason', async () => {
  const cwd = scratchFolder({ 'package.json': '{ "name": "shop", "bin": "run.js", "oclif": {} }', 'run.js': '' });
  mkdirSync(join(cwd, 'node_modules/@oclif/core'), { recursive: true });
  writeFileSync(join(cwd, 'node_modules/@oclif/core/index.js'), "throw new Error('half installed');");
  await expect(read(cwd, 'node', 'run.js').reading).rejects.toThrow(/half installed.*--adapter help/s);
});
