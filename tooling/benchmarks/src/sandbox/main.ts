// What the sandbox costs a call through the server: a short read, a short write, and a Node program that starts warm.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '@modelcontextprotocol/client';
import { bareEnv, CONSOLE, printTable, projectFor, REPEATED_CALLS, scratchFolder } from '@verbport/test-kit';
import { callTool } from '@verbport/test-kit/client';
import { interleave, median, medianRatio, runDirectly, show, timed } from '../peers/measure.js';
import { fillCache, type Server, withServer } from '../peers/servers.js';

const GIT_ROUNDS = 200;
const GIT_CALLS = [
  { command: 'git status', profile: 'read-only', most: 2.5 },
  { command: 'git add a.txt', profile: 'confined' },
];
const WARM_ROUNDS = 7;
const GAP_MS = 2000;
const WARM_PROGRAMS = ['knex', 'sequelize'];

// Each of these costs a mount, and most people's home folders have them.
const env = bareEnv();
for (const name of ['.ssh', '.gnupg', '.aws', '.cache', '.npm'])
  mkdirSync(join(env.HOME ?? '', name), { recursive: true });

const rows: string[][] = [];
const serve = (cwd: string, ...args: string[]): Server => ({ args: [CONSOLE, 'serve', ...args], cwd, env });

function timeCall(client: Client, input: Record<string, unknown>, profile?: string): Promise<number> {
  return timed(async () => {
    const answer = await callTool(client, 'execute', input);
    assert.deepEqual([answer.status, answer.sandbox], ['ok', profile], answer.text);
  });
}

function report(measure: string, times: readonly number[], bases: readonly number[], most?: number): void {
  const ratio = medianRatio(times, bases);
  const result = `${show(ratio, 2)}x: ${show(median(times), 1)} ms against ${show(median(bases), 1)}`;
  rows.push([measure, result, most === undefined ? '' : `at most ${most}x`]);
  if (most !== undefined && !(ratio <= most)) process.exitCode = 1;
}

async function measureGit(): Promise<void> {
  const cwd = scratchFolder({ 'a.txt': 'a\n' });
  const inBash = (line: string): Promise<number> => timed(() => runDirectly(['bash', '-c', line], { cwd, env }));
  const setUp = 'git init -q && git add . && git -c user.name=b -c user.email=b@example.com commit -qm first';
  execFileSync('bash', ['-c', setUp], { cwd, env });
  const plain = await fillCache(serve(cwd, '--read', 'git status', '--', 'git'));
  const sandboxed = serve(cwd, '--sandbox', '--read', 'git status', '--', 'git');

  async function compare(client: Client, plainClient: Client): Promise<void> {
    for (const { command, profile, most } of GIT_CALLS) {
      const { ours, bare } = await interleave(GIT_ROUNDS, {
        ours: () => timeCall(client, { command }, profile),
        bare: () => timeCall(plainClient, { command }),
      });
      report(`\`${command}\`, against the server with no sandbox`, ours, bare, most);
    }
  }
  await withServer(plain, (bare) => withServer(sandboxed, (ours) => compare(ours.client, bare.client)));
  await withServer(serve(cwd, '--guard', '--', 'git'), async ({ client }) => {
    const command = 'git log -5 --oneline';
    const { ours, bash } = await interleave(GIT_ROUNDS, {
      ours: () => timeCall(client, { command }, 'read-only'),
      bash: () => inBash(command),
    });
    report(`\`${command}\` under \`--guard\`, against \`bash -c\``, ours, bash, 3);
  });
}

async function measureWarmCalls(): Promise<void> {
  for (const call of REPEATED_CALLS.filter(({ bin }) => WARM_PROGRAMS.includes(bin))) {
    const { cwd, executable } = projectFor(call);
    const afterGap = (time: () => Promise<number>) => () => sleep(GAP_MS).then(time);
    await withServer(await fillCache(serve(cwd, '--sandbox', '--', executable)), async ({ client }) => {
      await timeCall(client, call.input, 'confined');
      const { ours, direct } = await interleave(WARM_ROUNDS, {
        ours: afterGap(() => timeCall(client, call.input, 'confined')),
        direct: afterGap(() => timed(() => runDirectly([executable, ...call.argv], { cwd, env }))),
      });
      report(`\`${call.bin} ${call.argv[0]}\`, 2 s apart, against a direct start`, ours, direct, 0.5);
    });
  }
}

await measureGit();
await measureWarmCalls();
printTable(['A sandboxed call', 'Time', 'Target'], rows);
