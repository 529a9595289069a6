import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { bareEnv, CONSOLE } from '@verbport/test-kit';
import { callTool, connect } from '@verbport/test-kit/client';
import { STRAY, writePrograms } from './program.js';

/** What the server holds at one moment. Sizes are in bytes; `live` is the heap and buffers after a collection. */
export interface Reading {
  readonly peak: number;
  readonly rss: number;
  readonly live: number;
  readonly descriptors: number;
  readonly processes: number;
  readonly files: number;
}

/** The built console, with the official client connected to it. */
export interface Server {
  readonly client: Client;
  readonly read: () => Promise<Reading>;
  /** How many requests were answered more than once. */
  readonly repeatedAnswers: () => number;
  /** Closes its input, and counts the processes and files that it left. */
  readonly stop: () => Promise<number>;
}

/** Starts the console on the stress programs. */
export async function startServer(answerWithinSeconds: number): Promise<Server> {
  const cwd = writePrograms(answerWithinSeconds);
  const env = bareEnv();
  const args = ['--expose-gc', '--require', './gauge.cjs', CONSOLE, 'serve'];
  const transport = new StdioClientTransport({ command: process.execPath, args, cwd, env });
  const client = await connect(transport);
  while ((await callTool(client, 'search')).code === 'not_ready');
  const { pid, onmessage } = transport;
  if (!pid) throw new Error('The server did not start.');
  const answered: unknown[] = [];
  transport.onmessage = (message) => {
    if (!('method' in message)) answered.push(message.id);
    onmessage?.(message);
  };
  const countFiles = (): number => readdirSync(env.TMPDIR ?? '', { recursive: true }).length;

  return {
    client,
    read: async () => ({ ...(await readGauge(pid, cwd)), processes: countProcesses(pid), files: countFiles() }),
    repeatedAnswers: () => answered.length - new Set(answered).size,
    async stop(): Promise<number> {
      await client.close();
      return countProcesses(pid) + countFiles();
    },
  };
}

async function readGauge(pid: number, folder: string): Promise<Omit<Reading, 'processes' | 'files'>> {
  const file = join(folder, 'reading.json');
  rmSync(file, { force: true });
  process.kill(pid, 'SIGUSR2');
  while (!existsSync(file)) await sleep(20);
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** The server's children, zombies included, and any stray of a hanging call. */
function countProcesses(server: number): number {
  const lines = execFileSync('ps', ['-A', '-o', 'ppid=', '-o', 'command='], { encoding: 'utf8' }).split('\n');
  return lines.filter((line) => Number.parseInt(line, 10) === server || line.endsWith(STRAY)).length;
}
