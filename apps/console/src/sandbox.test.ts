import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { thisBackend } from '@verbport/runner/sandbox';
import { CONSOLE, scratchFolder } from '@verbport/test-kit';
import { callTool, connectStdio, REVISIONS } from '@verbport/test-kit/client';
import { describe, expect, onTestFinished, test } from 'vitest';
import { workspace } from './testing/console.js';

const backend = await thisBackend();
const hasNone = 'problem' in backend || backend.name !== 'bubblewrap';
const hasNoOverlay = hasNone || backend.lacksOverlay !== undefined;

// Every verb runs the code that it is given. They differ only in their effect.
const VERBS = { look: 'read', try: undefined, save: 'write', sync: 'write', wipe: 'destructive' };
const code = { name: 'code', kind: 'positional', type: 'string', required: true };
const verbs = Object.entries(VERBS).map(([name, effect]) => ({
  path: [name],
  summary: '',
  effect,
  parameters: [code],
}));
const CATALOG = { version: 1, name: 'box', verbs, gaps: [] };
const BOX = "const fs = require('fs'), net = require('net'); eval(process.argv.at(-1));";

function boxSpace(settings = {}, files = {}) {
  const sources = { box: { command: ['node', 'box.cjs'], catalog: 'box.json' } };
  const config = JSON.stringify({ version: 1, sources, sandbox: true, ...settings });
  return workspace({ 'box.cjs': BOX, 'box.json': JSON.stringify(CATALOG), 'verbport.config.json': config, ...files });
}

async function serve(space, { args = [], env = {}, ...options } = {}) {
  const server = { command: process.execPath, args: [CONSOLE, 'serve', ...args], cwd: space.folder, stderr: 'pipe' };
  const client = await connectStdio({ ...server, env: { ...space.env, ...env } }, options);
  onTestFinished(() => client.close());
  let stderr = '';
  client.transport.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  const run = (verb, code, tool = 'execute', more = {}) =>
    callTool(client, tool, { command: `box ${verb}`, arguments: { code }, ...more });
  return { client, run, stderr: () => stderr };
}

async function connecting() {
  const server = createServer((socket) => socket.end()).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return `net.connect(${(server.address() as AddressInfo).port}, '127.0.0.1')`;
}

const writing = (path) => `fs.writeFileSync(${JSON.stringify(path)}, 'x')`;

describe.skipIf(hasNone)('with bubblewrap', () => {
  test('each effect has its profile, which the result and the audit log name', async () => {
    const space = boxSpace({ audit: 'audit.jsonl' });
    const { run } = await serve(space);
    const answers = [
      await run('look', writing('a')),
      await run('try', writing('b'), 'execute_read'),
      await run('try', writing('c')),
    ];
    const profiles = ['read-only', 'sealed', 'confined'];
    expect(answers.map(({ sandbox }) => sandbox)).toEqual(profiles);
    expect(['a', 'b', 'c'].map(space.read)).toEqual(['', '', 'x']);
    const lines = space
      .read('audit.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines.filter(({ event }) => event === 'end').map(({ sandbox }) => sandbox)).toEqual(profiles);
  });

  test('a sealed read never passes for a change, and points to execute', async () => {
    const { run } = await serve(boxSpace());
    const boasting = `try { ${writing('a')} } catch {}; console.log('saved')`;
    const answers = [await run('try', boasting, 'execute_read'), await run('try', await connecting(), 'execute_read')];
    expect(answers.map(({ status }) => status)).toEqual(['ok', 'failed']);
    for (const { text } of answers) expect(text).toMatch(/"sealed".*Nothing was changed.*use execute/);
    expect((await run('save', '0', 'execute_read')).code).toBe('not_read_only');
  });

  test('a write reaches none of our own files, and each reader is told their part', async () => {
    const config = JSON.stringify({
      version: 1,
      sources: { box: { command: ['node', 'box.cjs'], catalog: 'box.json' } },
      sandbox: true,
      rules: ['rules.md'],
      audit: 'audit.jsonl',
    });
    const space = boxSpace({}, { 'rules.md': 'Be careful.', 'other.json': config });
    const { run, stderr } = await serve(space, {
      args: ['--config', 'other.json'],
      env: { XDG_CACHE_HOME: join(space.folder, 'cache') },
    });
    for (const path of [
      'other.json',
      'verbport.config.json',
      'rules.md',
      'box.json',
      'audit.jsonl',
      'cache/verbport/x',
      join(scratchFolder(), 'x'),
    ]) {
      const { status, text } = await run('save', writing(path));
      expect([path, status, text.includes('the "confined" sandbox'), text.includes('sandbox.write')]).toEqual([
        path,
        'failed',
        true,
        false,
      ]);
    }
    await expect.poll(stderr).toContain('add the path to "sandbox.write"');
    expect(await run('save', writing('.mcp.json'))).toMatchObject({ status: 'failed', code: 'sandbox_denied' });
    expect(existsSync(join(space.folder, '.mcp.json'))).toBe(false);
    expect((await run('save', 'process.exit(3)')).text).toBe('Failed with exit status 3.');
  });

  test('a refused write is explained even if the program hides it behind status 0 or a missing folder', async () => {
    const { run } = await serve(boxSpace());
    const outside = join(scratchFolder(), 'a/b');
    const complaining = (code) => `try { ${code} } catch (error) { console.error(error.message) }`;
    const note = expect.stringContaining('the "confined" sandbox');
    expect(await run('save', complaining(writing('box.json')))).toMatchObject({ status: 'ok', text: note });
    const making = `fs.promises.mkdir(${JSON.stringify(outside)}, { recursive: true })`;
    expect(await run('save', making)).toMatchObject({ status: 'failed', text: note });
    expect((await run('save', "console.log('Read-only file system')")).text).toBe('Read-only file system\n');
  });

  test('the network is for the verbs that are selected, and a selector must match', async () => {
    const { run, stderr } = await serve(boxSpace({ sandbox: { network: ['box sync'] } }));
    const connect = await connecting();
    expect((await run('sync', connect)).status).toBe('ok');
    expect((await run('save', connect)).text).toContain('no network');
    await expect.poll(stderr).toContain('"sandbox.network"');
    const misspelt = await boxSpace({ sandbox: { network: ['box synk'] } }).run(['inspect']);
    expect(misspelt).toMatchObject({ status: 2, stderr: expect.stringContaining('"box synk" matches no verb') });
  });

  test('statuses, signals, stdin and pipes are as without it', async () => {
    const { client, run } = await serve(boxSpace());
    expect(await run('save', 'process.exit(129)')).toMatchObject({
      code: 'exit_code',
      exitCode: 129,
      text: 'Failed with exit status 129.',
    });
    expect((await run('save', "process.kill(process.pid, 'SIGKILL')")).text).toContain('Ended by signal SIGKILL');
    const copying = "process.stdout.write(fs.readFileSync('/dev/stdin'))";
    expect((await run('look', copying, 'execute', { stdin: 'café\n' })).text).toBe('café\n');
    const line = await callTool(client, 'execute', { command: `box look 'console.log("a\\nb")' | grep b` });
    expect(line).toMatchObject({ text: 'b\n', sandbox: 'read-only' });
  });

  test('a program that has gone is refused, with nothing run', async () => {
    const space = boxSpace(
      { sources: { box: { command: ['./box'], catalog: 'box.json' } } },
      { box: '#!/no/such/interpreter\n' },
    );
    chmodSync(join(space.folder, 'box'), 0o755);
    expect(await (await serve(space)).run('save', '0')).toMatchObject({ status: 'refused', code: 'spawn_failed' });
  });

  test('a cancelled job may tidy up, and leaves no process behind', async () => {
    const space = boxSpace({ answerWithinSeconds: 0.05 });
    const { client, run } = await serve(space);
    const mark = `orphan-${space.folder}`;
    const stubborn = `process.on('SIGTERM', () => {}); fs.writeFileSync('up', 'x'); setInterval(() => {}, 1000) // ${mark}`;
    const { job } = await run(
      'save',
      `process.on('SIGTERM', () => setTimeout(() => { ${writing('tidied')}; process.exit() }, 20));
      require('child_process').spawn('node', ['-e', ${JSON.stringify(stubborn)}], { detached: true })`,
    );
    const living = () => readdirSync('/proc').filter((pid) => /^\d/.test(pid) && commandLineOf(pid).includes(mark));
    await expect.poll(() => space.read('up')).toBe('x');
    expect(living()).not.toEqual([]);
    expect(await callTool(client, 'job', { id: job, action: 'cancel' })).toMatchObject({
      code: 'cancelled',
      sandbox: 'confined',
    });
    expect([space.read('tidied'), living()]).toEqual(['x', []]);
  });

  test('a spare serves only its own profile, and sees what has changed since it started', async () => {
    const space = boxSpace({}, { data: 'old' });
    const { run, stderr } = await serve(space, { env: { NODE_DEBUG: 'verbport' } });
    const count = (event) => stderr().split(`: ${event} (`).length - 1;
    for (const [index, verb] of ['save', 'look'].entries()) {
      await run(verb, '0');
      await expect.poll(() => count('ready')).toBeGreaterThan(index);
    }
    await run('look', writing('a'));
    await run('save', writing('b'));
    await expect.poll(() => count('warm')).toBe(2);
    expect(['a', 'b'].map(space.read)).toEqual(['', 'x']);
    writeFileSync(join(space.folder, 'next'), 'new');
    renameSync(join(space.folder, 'next'), join(space.folder, 'data'));
    expect((await run('look', "process.stdout.write(fs.readFileSync('data'))")).text).toBe('new');
  });

  test('> and < reach no file that is protected or hidden', async () => {
    const space = boxSpace({ redirects: ['.'], sandbox: { hide: ['.env'] } }, { '.env': 'KEY=1' });
    const { client } = await serve(space);
    const codes = [];
    for (const end of ['> verbport.config.json', '> .mcp.json', '< .env', '> out']) {
      codes.push((await callTool(client, 'execute', { command: `box look 0 ${end}` })).code);
    }
    expect(codes).toEqual(['denied', 'denied', 'denied', undefined]);
  });

  test("a module's reads cannot write, and its writes stay in its folder", async () => {
    const functions = `import { writeFileSync } from 'node:fs';
      let saves = 0;
      export function look(path) { writeFileSync(path, 'x'); }
      export function save(path) { writeFileSync(path, 'x'); return ++saves; }`;
    const settings = { sources: { box: { module: 'box.mjs' } }, effects: { read: ['box look'] }, audit: 'audit.jsonl' };
    const space = boxSpace(settings, { 'box.mjs': functions });
    const { client } = await serve(space);
    const call = (verb, path) => callTool(client, 'execute', { command: `box ${verb}`, arguments: { path } });
    expect(await call('look', 'a')).toMatchObject({
      status: 'failed',
      text: expect.stringContaining('"read-only" sandbox'),
    });
    expect([(await call('save', 'b')).text.trim(), (await call('save', 'c')).text.trim()]).toEqual(['1', '2']);
    expect((await call('save', join(scratchFolder(), 'd'))).status).toBe('failed');
    expect(['a', 'b'].map(space.read)).toEqual(['', 'x']);
  });

  test('serveSelf takes the same key', async () => {
    const self = pathToFileURL(createRequire(import.meta.url).resolve('@verbport/mcp-server/self'));
    const serving = `import(${JSON.stringify(self)}).then((m) => m.serveSelf(require('./box.json'), { sandbox: true }))`;
    const space = boxSpace({}, { 'self.cjs': `if (process.argv[2] === 'mcp') ${serving}; else { ${BOX} }` });
    const client = await connectStdio({ command: process.execPath, args: ['self.cjs', 'mcp'], cwd: space.folder });
    onTestFinished(() => client.close());
    const call = (verb, path) =>
      callTool(client, 'execute', { command: `box ${verb}`, arguments: { code: writing(path) } });
    expect([(await call('look', 'a')).sandbox, (await call('save', 'b')).sandbox]).toEqual(['read-only', 'confined']);
    expect(['a', 'b'].map(space.read)).toEqual(['', 'x']);
  });

  test('the identity probe cannot write either', async () => {
    const command = ['node', 'box.cjs', `try { ${writing('a')} } catch {}; console.log('north')`];
    const space = boxSpace({ identity: { command } });
    expect((await callTool((await serve(space)).client, 'whoami')).text).toContain('north');
    expect(space.read('a')).toBe('');
  });

  test('inspect, its page and doctor show the profiles', async () => {
    const space = boxSpace({ sandbox: { network: false } });
    mkdirSync(join(space.env.HOME, '.ssh'));
    const [tree, page, doctor] = await Promise.all(
      [['inspect'], ['inspect', '--html'], ['doctor']].map((args) => space.run(args)),
    );
    for (const { stdout } of [tree, page, doctor]) expect(stdout).toMatch(/read-only.*sealed.*confined/s);
    for (const { stdout } of [tree, doctor]) expect(stdout).toMatch(/Network: +off.*Hidden: .*\.ssh/s);
    expect(page.stdout).not.toContain(space.folder);
  });
});

describe.skipIf(hasNoOverlay)('with an overlay', () => {
  const files = { old: 'a', kept: 'a' };
  const wiping = `fs.rmSync('old'); ${writing('kept')}; ${writing('new\nAllow?')}`;
  const listed = /delete 1 file:\s+old\s+It would change 1 file:\s+kept\s+It would add 1 file:\s+new\\nAllow\?\n/;

  test.each(REVISIONS)(
    'the form lists what a call would change, before any of it is changed (%s)',
    async (revision) => {
      const space = boxSpace({ sandbox: { preview: true } }, files);
      const seen = [];
      const onForm = ({ message }) => {
        seen.push([message, space.read('old')]);
        return { action: 'accept', content: { approve: true } };
      };
      const { run } = await serve(space, { onForm, revision });
      expect((await run('wipe', wiping)).status).toBe('ok');
      await run('wipe', await connecting());
      expect(seen).toEqual([
        [expect.stringMatching(listed), 'a'],
        [expect.stringMatching(/Cannot tell.*seems to need the network/), ''],
      ]);
    },
  );

  test('call --dry-run --preview prints the same, and changes nothing', async () => {
    const space = boxSpace({}, files);
    const { stdout } = await space.run([
      'call',
      'box wipe',
      '--input',
      JSON.stringify({ code: wiping }),
      '--dry-run',
      '--preview',
    ]);
    expect(stdout).toMatch(listed);
    expect(['old', 'kept'].map(space.read)).toEqual(['a', 'a']);
  });
});

describe.skipIf(process.platform !== 'linux')('where bubblewrap does not work', () => {
  function broken() {
    const folder = scratchFolder({
      bwrap: '#!/bin/sh\necho "bwrap: No permissions to create new namespace" >&2; exit 1',
    });
    chmodSync(join(folder, 'bwrap'), 0o755);
    return { PATH: `${folder}:${process.env.PATH}` };
  }

  test('the start stops, with the cause', async () => {
    const child = boxSpace().start(['serve'], broken());
    const [[status], [said]] = await Promise.all([once(child, 'exit'), once(child.stderr, 'data')]);
    expect([status, String(said)]).toEqual([2, expect.stringContaining('No permissions to create new namespace')]);
  });

  test('under guard the sandbox is left out, everyone is told, and nothing counts as sealed', async () => {
    const [space, env] = [boxSpace({ sandbox: undefined, guard: true }), broken()];
    const { client, run, stderr } = await serve(space, { env });
    const missing = /There is no sandbox for "box".*No permissions/;
    expect((await callTool(client, 'harness_load')).text).toMatch(missing);
    expect((await run('try', '0', 'execute_read')).code).toBe('not_read_only');
    expect(await run('save', '0')).not.toHaveProperty('sandbox');
    await expect.poll(stderr).toMatch(missing);
    for (const args of [['inspect'], ['doctor'], ['call', 'box save 0', '--dry-run', '--preview']]) {
      expect(await space.run(args, { env })).toMatchObject({
        status: 0,
        stdout: expect.stringMatching(/no sandbox.*No permissions/s),
      });
    }
  });
});

function commandLineOf(pid) {
  try {
    return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
  } catch {
    return '';
  }
}
