import { execFileSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { bareEnv, copyOfCheckout, ROOT } from '@verbport/test-kit';
import { expect, test } from 'vitest';

const cwd = copyOfCheckout();

function hashes(extra: Record<string, string> = {}) {
  const args = [join(ROOT, 'node_modules/turbo/bin/turbo'), 'run', 'test', '--dry=json'];
  const env = bareEnv({ TURBO_TELEMETRY_DISABLED: '1', ...extra });
  const { tasks } = JSON.parse(
    execFileSync(process.execPath, args, { cwd, env, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1e8 }),
  );
  return (tasks as { taskId: string; command: string; hash: string }[])
    .filter(({ command }) => command !== '<NONEXISTENT>')
    .map(({ taskId, hash }) => `${taskId.replace('@verbport/', '')} ${hash}`);
}

let known = hashes();
const newTasks = (now: string[]) => now.filter((line) => !known.includes(line)).map((line) => line.split(' ')[0]);

function rerunAfterEditing(file: string) {
  appendFileSync(join(cwd, file), '\n');
  const now = hashes();
  const tasks = newTasks(now);
  known = now;
  return tasks.sort();
}

test.each([
  [
    'packages/adapters-yargs/src/index.ts',
    [
      'adapters-yargs#build',
      'adapters-yargs#test',
      'repo-checks#test',
      'sources#build',
      'sources#test',
      'verbport#build',
      'verbport#test',
    ],
  ],
  ['packages/adapters-yargs/src/new.test.ts', ['adapters-yargs#test', 'repo-checks#test']],
  ['docs/policy.md', ['repo-checks#test']],
  ['README.md', ['repo-checks#test']],
  ['biome.json', ['repo-checks#test']],
  ['docs/config.md', ['repo-checks#test', 'verbport#test']],
  ['examples/functions/robot.ts', ['repo-checks#test', 'verbport#test']],
  ['apps/console/config.schema.json', ['repo-checks#test', 'verbport#build', 'verbport#test']],
])('a change to %s reruns only what reads it', (file, tasks) => {
  expect(rerunAfterEditing(file)).toEqual(tasks);
});

test.each([
  ['tsconfig.base.json', 'build'],
  ['tsup.licenses.ts', 'build'],
  ['scripts/clean.mjs', 'build'],
  ['vitest.setup.ts', 'test'],
])('a change to %s reruns every %s', (file, task) => {
  const all = known.filter((line) => line.includes(`#${task} `)).map((line) => line.split(' ')[0]);
  expect(all.length).toBeGreaterThan(10);
  expect(rerunAfterEditing(file)).toEqual(expect.arrayContaining(all));
});

test('another Node reruns the tests', () => {
  expect(newTasks(hashes({ VERBPORT_TEST_RUNTIME: 'another' }))).toContain('runner#test');
});
