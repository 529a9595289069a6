import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PUBLISHED_CALLS, scratchFolder } from '@verbport/test-kit';
import { callTool, connectStdio } from '@verbport/test-kit/client';
import { expect, onTestFinished, test } from 'vitest';

const inConsole = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

// nest brings hundreds of packages, so it is left to `npm run proof -- node-programs`.
const calls = PUBLISHED_CALLS.filter(({ bin }) => bin !== 'nest');

test.each(calls)('an official client finds and runs $command on the published program', async (call) => {
  const cwd = scratchFolder(call.files);
  const args = [inConsole('dist/verbport.js'), 'serve', '--', inConsole(`node_modules/.bin/${call.bin}`)];
  const client = await connectStdio({ command: process.execPath, args, cwd });
  onTestFinished(() => client.close());

  const { commands = [] } = await callTool(client, 'search', { query: call.query });
  expect(commands.slice(0, 3)).toContain(call.command);
  const answer = await callTool(client, 'execute', { command: call.command, arguments: call.arguments });
  expect(answer.status, answer.text).toBe('ok');

  const [file, text] = call.writes;
  expect(readFileSync(join(cwd, file), 'utf8')).toContain(text);
  if (call.leavesOut) expect(existsSync(join(cwd, call.leavesOut))).toBe(false);
});
