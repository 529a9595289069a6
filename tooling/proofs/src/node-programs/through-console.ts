import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Catalog } from '@verbport/schema-core';
import { CONSOLE, type PublishedCall } from '@verbport/test-kit';
import { callTool, connectStdio } from '@verbport/test-kit/client';
import type { Installed } from './programs.js';

/** What `verbport inspect --json` reads from a program, with nothing cached. */
export function inspect({ executable, cwd, env }: Installed): Catalog & { adapter: string } {
  const args = [CONSOLE, 'inspect', '--json', '--allow-gaps', '--', executable];
  return JSON.parse(execFileSync(process.execPath, args, { cwd, env, encoding: 'utf8', maxBuffer: 2 ** 28 }));
}

/** Searches for a command and runs it with the official client. Gives its rank, and what went wrong if anything did. */
export async function findAndRun(program: Installed, call: PublishedCall): Promise<{ rank: number; fault?: string }> {
  const { executable, cwd, env } = program;
  const client = await connectStdio({
    command: process.execPath,
    args: [CONSOLE, 'serve', '--', executable],
    cwd,
    env,
  });
  try {
    const { commands = [] } = await callTool(client, 'search', { query: call.query });
    const rank = commands.indexOf(call.command) + 1;
    const { status, text } = await callTool(client, 'execute', { command: call.command, arguments: call.arguments });
    if (rank === 0) return { rank, fault: 'search did not find it' };
    return { rank, fault: status === 'ok' ? checkFiles(cwd, call) : text.replace(/\s+/g, ' ') };
  } finally {
    await client.close();
  }
}

function checkFiles(folder: string, { writes: [file, text], leavesOut }: PublishedCall): string | undefined {
  const written = join(folder, file);
  if (!existsSync(written) || !readFileSync(written, 'utf8').includes(text)) return `${file} lacks "${text}"`;
  return leavesOut && existsSync(join(folder, leavesOut)) ? `${leavesOut} was written` : undefined;
}
