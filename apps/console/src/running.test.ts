import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { bareEnv, CONSOLE, scratchFolder } from '@verbport/test-kit';
import { type ClientOptions, callTool, connect, REVISIONS } from '@verbport/test-kit/client';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';

const SHOP = String.raw`
const { spawn } = require('node:child_process');
const fs = require('node:fs');
const forever = () => setInterval(() => {}, 1000);
const until = (file, then) => (fs.existsSync(file) ? then() : setTimeout(until, 20, file, then));
({
  ask() {
    process.stdout.write('Continue? [y/N] ');
    console.log(JSON.stringify(fs.readFileSync(0, 'utf8')));
  },
  exit() { process.stdout.write('no newline'); process.exit(3); },
  fail() { console.log('step 1 done'); console.error('disk is full'); process.exitCode = 1; },
  flood() {
    const half = 'a line of fifty bytes that says nothing by itself\n'.repeat(500_000);
    process.stdout.write('first\n' + half + 'the needle\n' + half + 'last\n');
  },
  colour() { process.stdout.write('\x1b[32mgreen\x1b[0m\n10%\r50%\r\x1b[K100%\n'); },
  orders() { console.log(JSON.stringify({ orders: [{ id: 1, note: 'a' }, { id: 2, note: 'b' }] })); },
  env() { console.log(Object.keys(process.env).join(' ')); },
  slow() { console.log('building'); until('go', () => console.log('built')); },
  daemon() {
    const daemon = spawn('sleep', ['300'], { stdio: 'inherit', detached: true });
    daemon.unref();
    console.log(daemon.pid);
  },
  family() {
    process.on('SIGTERM', () => {});
    const children = [false, true].map((detached) => spawn('sleep', ['300'], { stdio: 'inherit', detached }));
    process.stdout.write('x'.repeat(300_000) + '\nstarted\n', () => {
      fs.writeFileSync('pids.tmp', [process, ...children].map(({ pid }) => pid).join(' '));
      fs.renameSync('pids.tmp', 'pids');
    });
    forever();
  },
})[process.argv[2]]();
`;

function project(source: object = {}, settings: object = {}): string {
  const parameters = [{ name: 'word', type: 'string', kind: 'positional' }];
  const names = ['ask', 'exit', 'fail', 'flood', 'colour', 'orders', 'env', 'slow', 'daemon', 'family'];
  const verbs = names.map((name) => ({ path: [name], summary: name, effect: 'write', parameters }));
  const shop = { command: [process.execPath, 'shop.cjs'], catalog: 'shop.json', ...source };
  return scratchFolder({
    'shop.cjs': SHOP,
    'shop.json': JSON.stringify({ version: 1, name: 'shop', verbs, gaps: [] }),
    'verbport.config.json': JSON.stringify({ version: 1, sources: { shop }, ...settings }),
  });
}

async function serve(cwd: string, options?: ClientOptions) {
  const env = bareEnv({ VERBPORT_TOKEN: 'secret', VERBPORT_SURFACE: 'core', SHOP_REGION: 'eu' });
  const transport = new StdioClientTransport({ command: process.execPath, args: [CONSOLE, 'serve'], cwd, env });
  const client = await connect(transport, options);
  // With a short deadline, a first call could be answered `not_ready`.
  while ((await callTool(client, 'search')).code === 'not_ready');
  return {
    client,
    pid: transport.pid ?? Number.NaN,
    run: (verb: string, more = {}, request?: Parameters<typeof callTool>[3]) =>
      callTool(client, 'execute', { command: `shop ${verb}`, ...more }, request),
    job: (id: string | undefined, action: string, more = {}) => callTool(client, 'job', { id, action, ...more }),
    temporary: () => readdirSync(env.TMPDIR ?? ''),
    /** The pids of `family`, once it has started. */
    async family() {
      await expect.poll(() => existsSync(join(cwd, 'pids'))).toBe(true);
      return readFileSync(join(cwd, 'pids'), 'utf8').split(' ').map(Number);
    },
  };
}

async function serveForTest(cwd = project(), options?: ClientOptions) {
  const server = await serve(cwd, options);
  onTestFinished(() => server.client.close());
  return server;
}

/** A zombie is not alive, though it still takes signals. */
function isAlive(pid: number): boolean {
  return /^[^Z]/.test(spawnSync('ps', ['-o', 'state=', '-p', String(pid)], { encoding: 'utf8' }).stdout);
}

describe('a program that', () => {
  let server: Awaited<ReturnType<typeof serve>>;
  beforeAll(async () => {
    server = await serve(project());
  });
  afterAll(() => server.client.close());

  test('asks a question sees the end of input, or the text that was given', async () => {
    expect((await server.run('ask')).text).toBe('Continue? [y/N] ""\n');
    expect((await server.run('ask', { stdin: 'y\n' })).text).toBe('Continue? [y/N] "y\\n"\n');
  });

  test('exits in the middle of a line gives its output and status', async () => {
    expect(await server.run('exit')).toMatchObject({
      status: 'failed',
      exitCode: 3,
      text: expect.stringMatching(/3.*no newline$/s),
    });
  });

  test('fails gives an error with both streams', async () => {
    const text = expect.stringMatching(/status 1.*step 1 done.*disk is full/s);
    expect(await server.run('fail')).toMatchObject({ isError: true, code: 'exit_code', text });
  });

  test('prints 50 MB gives its head and tail, and the rest can be searched and read', async () => {
    const { text, job } = await server.run('flood');
    expect(text).toMatch(/^first\n.*\(50\.0 MB\) left out.*\nlast\n$/s);
    expect(text.length).toBeLessThanOrEqual(24_000);
    expect((await server.job(job, 'read', { grep: 'needle' })).text).toMatch(/^25000006: the needle\n/);
    expect((await server.job(job, 'read', { offset: 25_000_006 })).text).toMatch(/^the needle\na line/);
  });

  test('colours and redraws gives plain text in its last state', async () => {
    expect((await server.run('colour')).text).toBe('green\n100%\n');
  });

  test('prints JSON gives just the fields that were asked for', async () => {
    expect((await server.run('orders', { fields: ['orders.id'] })).structured).toEqual({
      orders: [{ id: 1 }, { id: 2 }],
    });
  });

  test('lists its environment has the operator’s variables, and none of our settings', async () => {
    const names = (await server.run('env')).text.trim().split(' ');
    expect(names.filter((name) => /^(SHOP|VERBPORT)_/.test(name)).sort()).toEqual(['SHOP_REGION', 'VERBPORT_CALL']);
  });

  test('is sent more than a command line can hold is not run', async () => {
    const answer = await server.run('env', { arguments: { word: 'x'.repeat(1_500_000) } });
    expect(answer).toMatchObject({ status: 'refused', code: 'too_large' });
  });
});

test('a long call answers with its output so far, sends progress, and goes on as a job', async () => {
  const cwd = project({}, { answerWithinSeconds: 0.3 });
  const { client, run } = await serveForTest(cwd);
  const heard: unknown[] = [];
  const request = { onprogress: ({ message }: { message?: string }) => heard.push(message) };
  const { status, isError, job: id, text: first } = await run('slow', {}, request);
  expect([status, isError]).toEqual(['running', false]);

  let text = first;
  async function wait() {
    const answer = await callTool(client, 'job', { id, action: 'wait' }, request);
    text += answer.text;
    return answer.status;
  }
  await expect.poll(() => wait().then(() => text)).toContain('building\n');
  writeFileSync(join(cwd, 'go'), '');
  await expect.poll(wait).toBe('ok');
  expect(text.match(/buil\w+/g)).toEqual(['building', 'built']);
  expect(heard).toContain('building');
});

describe('a call ends with all that it started', () => {
  test.each(REVISIONS)('when a client of %s cancels it, and the server goes on', async (revision) => {
    const server = await serveForTest(project(), { revision });
    const stop = new AbortController();
    const answer = server.run('family', {}, { signal: stop.signal }).catch(() => 'cancelled');
    const pids = await server.family();
    stop.abort();
    expect(await answer).toBe('cancelled');
    await expect.poll(() => pids.filter(isAlive)).toEqual([]);
    expect((await server.run('colour')).status).toBe('ok');
  });

  test('when its job is cancelled', async () => {
    const server = await serveForTest(project({}, { answerWithinSeconds: 0.1 }));
    const { job } = await server.run('family');
    const pids = await server.family();
    expect(await server.job(job, 'cancel')).toMatchObject({ status: 'unknown', code: 'cancelled' });
    await expect.poll(() => pids.filter(isAlive)).toEqual([]);
    expect((await server.job(job, 'read', { grep: 'started' })).text).toContain('1 match');
  });

  test('when it times out', async () => {
    const server = await serveForTest(
      project({ command: ['sh', '-c', 'sleep 300 & echo $!; wait'], timeoutSeconds: 1 }),
    );
    const { status, code, text } = await server.run('slow');
    expect([status, code]).toEqual(['unknown', 'timeout']);
    expect(text.match(/^\d+$/gm)?.map(Number).map(isAlive)).toEqual([false]);
  });

  test.each(['the end of input', 'SIGINT', 'SIGTERM', 'SIGKILL'])(
    'at %s, which spares a daemon and leaves no file',
    async (cause) => {
      const server = await serveForTest();
      const daemon = Number((await server.run('daemon')).text);
      onTestFinished(() => void process.kill(daemon));
      server.run('family').catch(() => {});
      const pids = await server.family();
      await expect.poll(server.temporary).not.toEqual([]);

      if (cause.startsWith('SIG')) process.kill(server.pid, cause);
      else await server.client.close();
      await expect.poll(() => [...[server.pid, ...pids].filter(isAlive), ...server.temporary()]).toEqual([]);
      expect(isAlive(daemon)).toBe(true);
    },
  );
});

test('the server exits by itself at the end of input', () => {
  const options = { cwd: project(), env: bareEnv(), input: 'not JSON\n', timeout: 60_000 };
  expect(spawnSync(process.execPath, [CONSOLE, 'serve'], options)).toMatchObject({ status: 0, signal: null });
});

test('a program that is missing from PATH stops the start, with where it was looked for', () => {
  const options = {
    cwd: project({ command: ['shop'] }),
    env: bareEnv({ PATH: '/short/path' }),
    encoding: 'utf8',
  } as const;
  const { status, stderr } = spawnSync(process.execPath, [CONSOLE, 'serve'], options);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/"shop".*\/short\/path/s)]);
});
