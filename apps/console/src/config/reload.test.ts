import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CONSOLE, startListening } from '@verbport/test-kit';
import { callTool, connectHttp } from '@verbport/test-kit/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HAS_TERMINAL, hasEnded, shopConfig, workspace } from '../testing/console.js';

const eventually = (check) => vi.waitFor(check, { timeout: 25_000, interval: 25 });
const ADD = { command: 'shop order add tea' };

test.skipIf(process.platform === 'win32')('SIGHUP reloads an HTTP server, whole or not at all', async () => {
  const { folder } = workspace(shopConfig());
  const server = await startListening([CONSOLE, 'serve', '--http', '0'], { VERBPORT_TOKEN: 'dev' }, folder);
  onTestFinished(server.stop);
  const client = await connectHttp(server.url, 'dev');
  const hangUp = async (config, expected) => {
    let said = '';
    server.process.stderr.on('data', (chunk) => {
      said += chunk;
    });
    writeFileSync(join(folder, 'verbport.config.json'), config['verbport.config.json'] ?? config);
    server.process.kill('SIGHUP');
    await eventually(() => expect(said).toMatch(expected));
  };
  const deny = ['shop order add', 'shop bake'];
  await hangUp('{ "version": 1,', /the old one stays in force.*verbport\.config\.json/s);
  await hangUp(shopConfig({ deny }, { timeoutSeconds: 9 }), 'A change to "sources" needs a restart.');
  expect((await callTool(client, 'execute', ADD)).status).toBe('ok');

  await hangUp(shopConfig({ deny, answerWithinSeconds: 30 }), 'Reloaded the config.');
  expect((await callTool(client, 'execute', ADD)).code).toBe('denied');
});

test.skipIf(process.platform === 'win32')('SIGHUP ends a stdio server', async () => {
  const child = workspace(shopConfig()).start(['serve']);
  child.stdin.write('{"jsonrpc":"2.0","id":1,"method":"ping"}\n');
  await once(child.stdout, 'data');
  child.kill('SIGHUP');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test.skipIf(!HAS_TERMINAL)('an HTTP server ends when its terminal closes', async () => {
  const here = workspace(shopConfig());
  const line = `echo $$ > pid; exec "${process.execPath}" "${CONSOLE}" serve --http 0`;
  const terminal = spawn('script', ['-qec', line, '/dev/null'], { cwd: here.folder, env: here.env });
  onTestFinished(() => void (hasEnded(here) || process.kill(Number(here.read('pid')))));
  for await (const chunk of terminal.stdout) if (String(chunk).includes('Serving')) terminal.kill('SIGKILL');
  await eventually(() => expect(hasEnded(here)).toBe(true));
});
