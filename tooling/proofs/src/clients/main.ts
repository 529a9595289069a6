// The real Claude Code, Codex and Gemini CLI start from the entry that `install` wrote, and obey a scripted model.
// They run with an empty home and dummy keys, in a network namespace that has loopback alone, so this needs Linux,
// `unshare` and `ip`. Name clients after the proof's name to run only those.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { networkInterfaces } from 'node:os';
import { delimiter, join } from 'node:path';
import { bareEnv, CONSOLE, scratchFolder, startListening } from '@verbport/test-kit';
import { HOOK_STEPS, STEPS, VARIABLES } from './conversation.js';
import { startMockModel } from './mock-model.js';
import { installRealClients, type RealClient } from './real-clients.js';
import { makeShop } from './shop.js';

const ISOLATED = '--isolated';
const MOST_SECONDS = 300;
const TOKEN = 'a-token-for-the-proof';

const clients = installRealClients();
const named = process.argv.slice(2).filter((word) => word !== ISOLATED);
if (!process.argv.includes(ISOLATED)) {
  const again = [process.execPath, ...process.execArgv, ...process.argv.slice(1), ISOLATED];
  const script = 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"';
  const { status, error } = spawnSync('unshare', ['--map-root-user', '--net', 'sh', '-c', script, 'sh', ...again], {
    stdio: 'inherit',
  });
  if (error) throw error;
  process.exit(status ?? 1);
}

assert.deepEqual(Object.keys(networkInterfaces()), ['lo']);
for (const client of clients) if (named.length === 0 || named.includes(client.id)) await prove(client);

async function prove({
  id,
  api,
  takesHook,
  files,
  env: ownEnv,
  command: [program, ...args],
}: RealClient): Promise<void> {
  const exited = new AbortController();
  const model = await startMockModel(api, exited.signal);
  const [shop, project] = [makeShop(), scratchFolder()];
  const PATH = [join(shop, 'bin'), process.env.PATH].join(delimiter);
  const HOME = scratchFolder(files(model.url));
  const env = bareEnv({ ...VARIABLES, ...ownEnv(model.url), PATH, HOME, TEAM_TOKEN: TOKEN });
  const remote = await startListening([CONSOLE, 'serve', '--cwd', shop, '--http', '0'], {
    PATH,
    VERBPORT_TOKEN: TOKEN,
  });
  const install = (...flags: string[]): unknown =>
    execFileSync(process.execPath, [CONSOLE, 'install', id, ...flags], { cwd: shop, env });
  install(...(takesHook ? ['--hook'] : []));
  install('--as', 'remote', '--url', remote.url, '--token-env', 'TEAM_TOKEN');

  const client = spawn(program, args, {
    cwd: project,
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: MOST_SECONDS * 1000,
  });
  let printed = '';
  for (const stream of [client.stdout, client.stderr]) stream.on('data', (chunk) => (printed += chunk));
  const closed = once(client, 'close').finally(() => exited.abort(new Error(`${id} ended early:\n${printed}`)));
  for (const [title, step] of Object.entries({ ...STEPS, ...(takesHook && HOOK_STEPS) })) {
    const fault = await step(model, { shop, project }).catch((error: Error) => error.cause ?? error);
    console.log(`${fault ? 'FAILED' : 'ok    '} ${id} ${title}${fault ? `\n${String(fault).slice(0, 2000)}` : ''}`);
    if (fault) process.exitCode = 1;
    if (exited.signal.aborted) break;
  }
  model.finish();
  await closed;
  await remote.stop();
}
