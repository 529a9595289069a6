import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer as createHttpServer } from 'node:http';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { thisBackend } from '@verbport/runner/sandbox';
import { bareEnv, scratchFolder } from '@verbport/test-kit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openSource } from './open-source.js';

const backend = await thisBackend();
const HELP = "console.log('Usage: shop [options]\\n\\nOptions:\\n  -v, --verbose  say more')";

async function read(script, keys = {}, options = {}) {
  const [cwd, home] = [scratchFolder({ 'shop.cjs': script }), scratchFolder()];
  const description = { command: [process.execPath, join(cwd, 'shop.cjs')], cwd, env: { HOME: home }, ...keys };
  const source = await openSource(description, { cacheFolder: false, onWarning: () => {}, ...options });
  await source.close?.();
  return {
    flags: source.catalog.verbs.flatMap(({ parameters }) => parameters.flatMap(({ flag }) => flag ?? [])),
    left: [cwd, home].map((at) => readdirSync(at)),
  };
}

async function listen() {
  const visits = [];
  const server = createServer((socket) => visits.push(socket.end())).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return { visits, port: (server.address() as AddressInfo).port };
}

describe.skipIf('problem' in backend)('where a sandbox works, a probe', () => {
  const untidy = `for (const at of [__dirname, process.env.HOME]) try { require('fs').writeFileSync(at + '/junk', '') } catch {}; ${HELP}`;

  test("leaves nothing in the source's folder, with no setting", async () => {
    expect(await read(untidy)).toEqual({ flags: ['--verbose'], left: [['shop.cjs'], ['junk']] });
  });

  test('leaves nothing anywhere under "sandbox"', async () => {
    expect(await read(untidy, { sandbox: true })).toEqual({ flags: ['--verbose'], left: [['shop.cjs'], []] });
  });

  test('still reads a program that must write in its folder to start', async () => {
    expect((await read(`require('fs').writeFileSync(__dirname + '/lock', ''); ${HELP}`)).flags).toEqual(['--verbose']);
  });

  test('reads a program behind npx, and when sealed takes it from the cache', async () => {
    const manifest = { name: 'shop', version: '1.0.0', bin: { shop: 'shop.cjs' } };
    const files = { 'package.json': JSON.stringify(manifest), 'shop.cjs': `#!/usr/bin/env node\n${HELP}` };
    const [cwd, env] = [scratchFolder(files), bareEnv({ npm_config_audit: 'false' })];
    execFileSync('npm', ['pack', '--silent'], { cwd, env });
    const registry = createHttpServer(({ url, headers }, response) => {
      const versions = { '1.0.0': { ...manifest, dist: { tarball: `http://${headers.host}/shop.tgz` } } };
      const listing = JSON.stringify({ name: 'shop', 'dist-tags': { latest: '1.0.0' }, versions });
      response.setHeader('content-type', 'application/json');
      response.end(url === '/shop.tgz' ? readFileSync(join(cwd, 'shop-1.0.0.tgz')) : listing);
    }).listen(0, '127.0.0.1');
    onTestFinished(() => void registry.close());
    await once(registry, 'listening');
    const npm_config_registry = `http://127.0.0.1:${(registry.address() as AddressInfo).port}`;
    const keys = { command: ['npx', '--yes', 'shop'], env: { ...env, npm_config_registry }, inheritEnv: [] };

    await expect(read('', { ...keys, sandbox: true })).rejects.toThrow(/ENOTCACHED.*run it once first/s);
    expect((await read('', keys)).flags).toEqual(['--verbose']);
    expect((await read('', { ...keys, sandbox: true })).flags).toEqual(['--verbose']);
  });

  test('has the network, unless it is sealed, which the message then says', async () => {
    const online = `require('net').connect(${(await listen()).port}, '127.0.0.1', () => ${HELP})`;
    expect((await read(online)).flags).toEqual(['--verbose']);
    await expect(read(online, {}, { sandbox: true })).rejects.toThrow(/"sealed" sandbox.*"catalog"/);
  });

  describe('of a command that nobody promised help for', () => {
    const answer = (reset) => `
      const [, , command] = process.argv;
      if (command === 'show') console.log('Usage: shop show [OPTIONS]\\n\\n  --wide  show more');
      else if (command === 'reset') { ${reset} }
      else console.log('Usage: shop COMMAND\\n\\nCommands:\\n  show   show the stock\\n  reset  forget the stock');`;

    test('reaches neither the home folder nor the network', async () => {
      const { port, visits } = await listen();
      const reset = `require('net').connect(${port}, '127.0.0.1').on('error', () => {});
        require('fs').writeFileSync(process.env.HOME + '/wiped', '');`;
      expect(await read(answer(reset))).toEqual({ flags: ['--wide'], left: [['shop.cjs'], []] });
      expect(visits).toEqual([]);
    });

    test('has the network, with a warning, if the program prints no help without it', async () => {
      const warnings = [];
      const remote = `require('net').connect(${(await listen()).port}, '127.0.0.1', () => { ${answer('')} })`;
      expect((await read(remote, {}, { onWarning: (text) => warnings.push(text) })).flags).toEqual(['--wide']);
      expect(warnings.filter((text) => text.includes('unsealed'))).toHaveLength(1);
    });
  });
});
