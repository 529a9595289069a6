import { CONSOLE } from '@verbport/test-kit';
import { callTool, connectStdio } from '@verbport/test-kit/client';
import type { Program } from './programs.js';
import type { Workplace } from './workplace.js';

/** Makes a program's calls through the built console and the official client. Says what went wrong, if anything did. */
export async function makeCalls(program: Program, { executable, cwd, env }: Workplace): Promise<string | undefined> {
  const args = [CONSOLE, 'serve', '--adapter', 'help', '--confirm', 'client', '--', executable];
  const client = await connectStdio({ command: process.execPath, args, cwd, env, stderr: 'ignore' });
  try {
    let last = '';
    for (const [command, input] of program.calls) {
      let answer = await callTool(client, 'execute', { command, arguments: input });
      while (answer.code === 'not_ready') answer = await callTool(client, 'execute', { command, arguments: input });
      if (answer.status !== 'ok') return `${command}: ${answer.text}`;
      last = answer.text;
    }
    return last.includes(program.shows) ? undefined : `the output lacks the value: ${last}`;
  } finally {
    await client.close();
  }
}
