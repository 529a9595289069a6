import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { copyOfCheckout, scratchFolder } from '@verbport/test-kit';
import type { Check } from './check.js';
import { checkConsoleJob, checkInstalledConsole } from './console-job.js';
import { FRESH_ENV, run } from './fresh-machine.js';

const TURBO_SUMMARY = /Tasks: +\d+ successful/;
const LIST_TOOLS = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' })}\n`;

/** The console installs from a git URL, with npm and with npx. */
export function gitChecks(): Check[] {
  const url = `git+${pathToFileURL(copyOfCheckout())}`;
  return [
    {
      title: 'npm install <git URL>',
      run: () => {
        const project = scratchFolder({ 'package.json': '{}' });
        run(project, 'npm', 'install', '--allow-git=all', url);
        return checkInstalledConsole(project);
      },
    },
    {
      title: 'npx <git URL>',
      run: () =>
        assert.match(
          run(scratchFolder(), 'npx', '--yes', '--allow-git=all', url, 'call', 'client list', '--example'),
          /Bakery/,
        ),
    },
  ];
}

/** A fresh clone starts and tests with only Node and npm. */
export function cloneChecks(): Check[] {
  const clone = copyOfCheckout();
  return [
    { title: 'npm start, in a fresh clone', run: () => assert.match(start(clone), TURBO_SUMMARY) },
    { title: 'npm start again builds nothing', run: () => assert.doesNotMatch(start(clone), TURBO_SUMMARY) },
    {
      title: 'npm start, from another folder',
      run: () => checkConsoleJob(scratchFolder(), ['npm', '--prefix', clone, '--silent', 'start', '--']),
    },
    { title: 'npm install, then npm test', run: () => installThenTest(copyOfCheckout()) },
    { title: 'npm start, then npm install and npm test', run: () => installThenTest(clone) },
  ];
}

/** Checks that stdout holds the one answer and nothing else, and gives what was said on stderr. */
function start(cwd: string): string {
  const options = { cwd, env: FRESH_ENV, input: LIST_TOOLS, encoding: 'utf8' } as const;
  const { stdout, stderr } = spawnSync('npm', ['start', '--silent'], options);
  assert(stdout.startsWith('{'), stdout + stderr);
  assert(JSON.parse(stdout).result.tools.some(({ name }: { name: string }) => name === 'execute'));
  return stderr;
}

// One small package's tests show that the command works. CI runs them all.
function installThenTest(clone: string): void {
  run(clone, 'npm', 'install');
  assert(existsSync(join(clone, 'apps/console/dist/verbport.js')), 'npm install built nothing.');
  run(clone, 'npm', 'test', '--', '--filter=@verbport/harness-floor');
  assert(existsSync(join(clone, 'packages/harness-floor/.reports/tests.json')), 'npm test ran no test.');
  assert.equal(run(clone, 'git', 'status', '--porcelain'), '');
}
