import { execFile, execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { bareEnv, CONSOLE, scratchFolder } from '@verbport/test-kit';
import { callTool, connectStdio } from '@verbport/test-kit/client';
import type { Job } from './job.js';

// With fixed names and dates, both sides make the same commits.
const FIXED = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'team'],
    [`GIT_${role}_EMAIL`, 'team@example.com'],
    [`GIT_${role}_DATE`, '2026-01-01T12:00:00Z'],
  ]),
);

/** What an agent is shown for one line. */
export interface Reply {
  readonly text: string;
  readonly exitCode?: number;
}

/** One way to run lines, in a fresh copy of a job's project. */
export interface Side {
  readonly run: (line: string) => Promise<Reply>;
  /** What the job's `state` script prints now. */
  readonly state: () => string;
  readonly close: () => Promise<void>;
}

/** An agent's shell tool: `bash -c`, both streams, and a line for a status that is not 0. */
export function openShell(job: Job): Side {
  const { cwd, env, state } = prepare(job);
  const launchers = Object.entries(job.programs).filter(([, command]) => command.length > 1);
  const functions = launchers.map(([name, command]) => `${name}() { "${command.join('" "')}" "$@"; }\n`).join('');
  const run = (line: string): Promise<Reply> =>
    new Promise((resolve) => {
      const options = { cwd, env: { ...env, GIT_EDITOR: 'true' } };
      execFile('bash', ['-c', `exec 2>&1 </dev/null\n${functions}${line}`], options, (error, stdout) => {
        const exitCode = Number(error?.code ?? 0);
        resolve({ text: exitCode === 0 ? stdout : `${stdout}Exit code ${exitCode}`, exitCode });
      });
    });
  return { run, state, close: async () => {} };
}

/** The built console under `--guard`, with the official client. A call that asks is declined. */
export async function openServer(job: Job): Promise<Side> {
  const { cwd, env, state } = prepare(job);
  const sources = Object.entries(job.programs).map(([name, command]) => [name, { command, cwd }]);
  const config = JSON.stringify({ version: 1, sources: Object.fromEntries(sources) });
  const args = [CONSOLE, 'serve', '--guard', '--config', join(scratchFolder({ 'c.json': config }), 'c.json')];
  const server = { command: process.execPath, args, cwd, env, stderr: 'ignore' as const };
  const client = await connectStdio(server, { onForm: () => ({ action: 'decline' }) });
  // Reading the programs is paid once, and is no part of a job.
  await callTool(client, 'search', { limit: 1 });
  const run = (command: string): Promise<Reply> => callTool(client, 'execute', { command });
  return { run, state, close: () => client.close() };
}

function prepare(job: Job): { cwd: string; env: Record<string, string>; state: () => string } {
  const cwd = scratchFolder(job.files);
  const env = bareEnv({ ...FIXED, ...job.env });
  const script = (text = ''): string => execFileSync('bash', ['-ec', text], { cwd, env, encoding: 'utf8' });
  script(job.setUp);
  return { cwd, env, state: () => script(job.state) };
}
