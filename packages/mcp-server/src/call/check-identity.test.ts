import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { REVISIONS } from '@verbport/test-kit/client';
import { describe, expect, it } from 'vitest';
import { ADD, readLines, shopService } from '../testing/shop.js';
import { shopClient } from '../testing/wire.js';

async function withProfile(settings = {}, options = {}) {
  const identity = { command: ['node', '-p', 'fs.readFileSync("profile", "utf8")'], required: true };
  const shop = await shopClient({ identity, ...settings }, options, { files: { profile: 'Acme' } });
  return { ...shop, switchTo: (label) => writeFileSync(join(shop.folder, 'profile'), label) };
}

it.each(REVISIONS)('refuses a change until the identity is read, and again once it changes (%s)', async (revision) => {
  const { call, ran, switchTo } = await withProfile({}, { revision });
  expect((await call('shop_order_list')).status).toBe('ok');
  expect((await call('execute', ADD)).code).toBe('identity_required');
  await call('whoami');
  expect((await call('execute', ADD)).status).toBe('ok');
  switchTo('Other');
  for (const _ of [1, 2]) {
    expect(await call('execute', ADD)).toMatchObject({
      code: 'identity_required',
      text: expect.not.stringContaining('Other'),
    });
  }
  await call('harness_load');
  expect((await call('shop_order_add', ADD.arguments)).status).toBe('ok');
  expect(ran()).toHaveLength(3);
});

it('takes the label that a caller expects, on any route', async () => {
  const { call, ran } = await withProfile();
  expect((await call('execute', { ...ADD, identity: 'Acme' })).status).toBe('ok');
  expect((await call('shop_order_add', { item: 'tea', identity: 'Acme' })).status).toBe('ok');
  await call('whoami');
  expect((await call('execute', { ...ADD, identity: 'Other' })).code).toBe('identity_required');
  expect(ran()).toHaveLength(2);
});

it('takes an empty label for one that was left out', async () => {
  const { call } = await withProfile();
  expect((await call('execute', { ...ADD, identity: '' })).code).toBe('identity_required');
  await call('whoami');
  expect((await call('execute', { ...ADD, identity: '' })).status).toBe('ok');
});

it('refuses a change while the probe is broken', async () => {
  const { call } = await shopClient({ identity: { command: ['node', '-e', 'process.exit(1)'], required: true } });
  await call('whoami');
  expect((await call('execute', { ...ADD, identity: 'none' })).code).toBe('identity_required');
});

it('lets a first profile be made where none is active', async () => {
  const { call } = await shopClient({ identity: { probe: () => '', required: true } });
  await call('whoami');
  expect((await call('execute', ADD)).status).toBe('ok');
});

it('checks again when a queued call gets its turn', async () => {
  const { call, ran, folder, switchTo } = await withProfile({ maxRunning: 1, answerWithinSeconds: 0.1 });
  await call('whoami');
  await call('shop_hold');
  await expect.poll(ran).toEqual([['hold']]);
  const { job } = await call('execute', ADD);
  switchTo('Other');
  writeFileSync(join(folder, 'release'), '');
  await expect.poll(async () => (await call('job', { id: job, action: 'wait' })).code).toBe('identity_required');
  expect(ran()).toEqual([['hold']]);
});

describe('a parameter that overrides the identity', () => {
  const identity = { probe: () => 'dev', parameters: ['shop import --file'] };

  it('is refused where the identity is required, unless it names the active profile', async () => {
    const { call, ran } = await shopClient({ identity: { ...identity, required: true } });
    await call('whoami');
    expect(await call('shop_import', { file: 'prod' })).toMatchObject({
      code: 'identity_required',
      text: expect.stringContaining('file=prod would act as another profile'),
    });
    await call('shop_import', { file: 'dev' });
    expect(ran()).toEqual([['import', '--file=dev']]);
  });

  it.each(['read', 'destructive'])(
    'of a pack is otherwise what the form and the log show of a %s call',
    async (effect) => {
      const pack = { name: 'shop', effects: { [effect]: ['shop import'] }, identityParameters: identity.parameters };
      const settings = { identity: identity.probe, audit: 'audit.jsonl' };
      const { service, folder } = shopService(settings, { sources: (shop) => [{ ...shop, pack }] });
      const shown = [];
      const approver = async (request) => ({ approve: shown.push(request.identity) > 0 });
      await service.connect().callTool('execute', { command: 'shop import --file prod' }, { approver });
      expect(shown).toEqual(effect === 'read' ? [] : ['overridden by file=prod']);
      expect(readLines(join(folder, 'audit.jsonl')).at(-1)).toMatchObject({
        status: 'ok',
        identity: 'overridden by file=prod',
      });
    },
  );
});
