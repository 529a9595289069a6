import { dirname, join } from 'node:path';
import { scratchFolder } from '@verbport/test-kit';
import { expect, test } from 'vitest';
import { writeFiles } from '../testing/twins.js';
import { recognize } from './node-program.js';

const SHIM = `#!/bin/sh
basedir=$(dirname "$(echo "$0" | sed -e 's,\\\\,/,g')")
if [ -x "$basedir/node" ]; then
  exec "$basedir/node"  "$basedir/cli.js" "$@"
else
  exec node  "$basedir/cli.js" "$@"
fi
`;

function read({ bin, args = [], env = {} }: { bin?: string; args?: string[]; env?: Record<string, string> }) {
  const cwd = scratchFolder();
  writeFiles(cwd, { 'cli.js': '', 'own/node': '', bin: bin ?? '' });
  const executable = bin ? join(cwd, 'bin') : process.execPath;
  return recognize({ executable, args, cwd, env: { PATH: dirname(process.execPath), ...env } });
}

test.each([
  [{ args: ['cli.js', '--inspect'] }, { hasPreloads: false, mayLink: true }],
  [{ args: ['-r', 'x', '--no-warnings', 'cli.js'] }, { hasPreloads: true, mayLink: false, scriptIndex: 3 }],
  [{ args: ['cli.js'], env: { NODE_OPTIONS: '--import="a b.js" --max_old_space_size=9' } }, { hasPreloads: true }],
  [{ bin: '#!/usr/bin/env node\n' }, { isShim: false }],
  [{ bin: `#!${process.execPath} --no-warnings\n` }, { scriptIndex: 1 }],
  [{ bin: '#!/usr/bin/env -S node --enable-source-maps\n' }, { mayLink: false }],
  [{ bin: '#!/usr/bin/env node\n', env: { PATH: `./node_modules/.bin:${dirname(process.execPath)}` } }, {}],
  [{ bin: SHIM }, { isShim: true }],
])('%j is a Node program', (command, facts) => {
  expect(read(command)).toMatchObject({ node: process.execPath, ...facts });
});

test.each([
  [{ args: [] }, 'no script'],
  [{ args: ['absent.js'] }, 'no script'],
  [{ args: ['-e', '1'] }, 'given -e'],
  [{ args: ['--env-file=.env', 'cli.js'] }, 'given --env-file'],
  [{ args: ['cli.js'], env: { NODE_OPTIONS: '--inspect' } }, 'given --inspect'],
  [{ args: ['cli.js'], env: { NODE_V8_COVERAGE: 'x' } }, 'NODE_V8_COVERAGE'],
  [{ args: ['cli.js'], env: { NODE_EXTRA_CA_CERTS: 'ca.pem' } }, 'relative path'],
  [{ bin: '#!/usr/bin/env python3\n' }, 'not a Node program'],
  [{ bin: '#!/usr/bin/env node\r\n' }, 'not a Node program'],
  [{ bin: '#!/usr/bin/env node\n', env: { PATH: `own:${dirname(process.execPath)}` } }, 'relative entry'],
  [{ bin: SHIM.replace('if [', 'date >> log\nif [') }, 'not a Node program'],
  [{ bin: SHIM.replace('if [', 'export NODE_PATH="$(date)"\nif [') }, 'not a Node program'],
])('%j is left to start cold: %s', (command, reason) => {
  expect(() => read(command)).toThrow(reason);
});
