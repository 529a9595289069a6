// Command lines against `bash -c`: what a short git line costs, and what 500 MB through a pipe does to the server's memory.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { bareEnv, CONSOLE, printTable, scratchFolder } from '@verbport/test-kit';
import { callTool, connect } from '@verbport/test-kit/client';
import { interleave, median, medianRatio, runDirectly, show, timed } from '../peers/measure.js';

const LINES = [
  'git log -5 --oneline',
  'git status -s && git diff --stat HEAD~1',
  'git log --oneline | grep fix | wc -l',
];
const ROUNDS = 200;
const MOST_RATIO = 1.5;
const PIPED_BYTES = 500_000_000;

const cwd = scratchFolder({ 'a.txt': 'a\n' });
const env = bareEnv();
const git = (...args: readonly string[]): string =>
  execFileSync('git', ['-c', 'user.name=b', '-c', 'user.email=b@example.com', ...args], { cwd, env, encoding: 'utf8' });
git('init', '--quiet');
git('add', '.');
for (let count = 0; count < 20; count++) git('commit', '--quiet', '--allow-empty', '-m', `fix ${count}`);

// Reading a program for the first time would count towards the peak of memory.
for (const program of ['git', 'head']) {
  execFileSync(process.execPath, [CONSOLE, 'inspect', '--', program], { cwd, env, stdio: 'ignore' });
}
const rows: string[][] = [];

async function withServer(
  args: readonly string[],
  work: (run: (command: string) => Promise<string>, pid: number) => Promise<void>,
): Promise<void> {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [CONSOLE, 'serve', ...args],
    cwd,
    env,
    stderr: 'ignore',
  });
  const client = await connect(transport);
  const run = async (command: string): Promise<string> => {
    const { status, text } = await callTool(client, 'execute', { command });
    assert.equal(status, 'ok', text);
    return text;
  };
  await work(run, transport.pid ?? 0);
  await client.close();
}

await withServer(['--', 'git'], async (run) => {
  for (const line of LINES) {
    const inBash = execFileSync('bash', ['-c', line], { cwd, env, encoding: 'utf8' });
    assert.equal(await run(line), inBash || '(no output)');
    const { ours, bash } = await interleave(ROUNDS, {
      ours: () => timed(() => run(line)),
      bash: () => timed(() => runDirectly(['bash', '-c', line], { cwd, env })),
    });
    const ratio = medianRatio(ours, bash);
    const times = `${show(ratio, 2)}x: ${show(median(ours), 1)} ms against ${show(median(bash), 1)}`;
    rows.push([`\`${line.replaceAll('|', '\\|')}\``, times, `at most ${MOST_RATIO}x`]);
    if (!(ratio <= MOST_RATIO)) process.exitCode = 1;
  }
});

await withServer(['--', 'head'], async (run, pid) => {
  const peak = (): number => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
  await run('head -c 1 /dev/zero | wc -c');
  const before = peak();
  const milliseconds = await timed(async () =>
    assert.equal(Number(await run(`head -c ${PIPED_BYTES} /dev/zero | wc -c`)), PIPED_BYTES),
  );
  rows.push([
    `Peak memory, before and after 500 MB through a pipe (${show(milliseconds / 1000, 1)} s)`,
    `${show(before)} and ${show(peak())} MB`,
    '',
  ]);
});
printTable(['Measure', 'Result', 'Target'], rows);
