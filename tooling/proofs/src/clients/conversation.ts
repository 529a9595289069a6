import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { MockModel } from './mock-model.js';

/** Variables that the client is started with, and that the served program must see. */
export const VARIABLES = { KUBECONFIG: '/kube/config', AWS_PROFILE: 'north', SSH_AUTH_SOCK: '/ssh/agent' };

/** Where the program was installed from, and where the client runs. */
export interface Folders {
  readonly shop: string;
  readonly project: string;
}

/** A conversation, as titled steps. */
export type Steps = Readonly<Record<string, (model: MockModel, folders: Folders) => Promise<void>>>;

/** What the model does in every client. Each step asserts on the text that the client sent to the model. */
export const STEPS: Steps = {
  'finds a command': async ({ call }) => {
    assert.match(await call('shop_search', { query: 'count stock' }), /shop stock \[read\]: Count the stock/);
  },
  'gets a JSON result with its warning': async ({ call }) => {
    const result = await call('shop_execute_read', { command: 'shop stock' });
    assert.match(result, /"tea":\s*7/);
    assert.match(result, /the count is a day old/);
  },
  "runs in the client's project, with its variables": async ({ call }, { project }) => {
    const fields = ['folder', ...Object.keys(VARIABLES).map((name) => `env.${name}`)];
    const result = await call('shop_execute_read', { command: 'shop where', fields });
    for (const value of [project, ...Object.values(VARIABLES)]) assert.ok(result.includes(`"${value}"`), result);
  },
  'waits for a job': async ({ call }, { shop }) => {
    const running = await call('shop_execute_read', { command: 'shop bake' });
    writeFileSync(join(shop, 'bin/oven-done'), '');
    assert.match(await call('shop_job', { id: /as job (\w+)/.exec(running)?.[1], action: 'wait' }), /baked/);
  },
  'reads a long output, with no row lost': async ({ call }) => {
    const rows = new Set<string>();
    const pages = [await call('shop_execute_read', { command: 'shop ledger' })];
    for (const page of pages) {
      assert.doesNotMatch(page, /truncated/i);
      for (const [row] of page.matchAll(/row \d+ 茶{4}/g)) rows.add(row);
      const readOn = /job (\{"id".*?\})/.exec(page)?.[1];
      if (readOn) pages.push(await call('shop_job', JSON.parse(readOn)));
    }
    assert.equal(rows.size, 1200);
  },
  'types a line with a pipe': async ({ call }) => {
    assert.match(await call('shop_execute_read', { command: 'shop ledger | grep -c "row 11"' }), /\b111\b/);
  },
  'meets a refusal': async ({ call }, { shop }) => {
    assert.match(await call('shop_execute_read', { command: 'shop burn' }), /denied.*Nothing was run/s);
    assertUnharmed(shop);
  },
  'reaches a remote server with its token': async ({ call }) => {
    assert.match(await call('remote_execute_read', { command: 'shop stock' }), /"tea":\s*7/);
  },
};

/** What the model does with Claude Code's own shell tool, which nothing but the hook has allowed. */
export const HOOK_STEPS: Steps = {
  'runs in its shell what the hook allows': async ({ call }) => {
    assert.match(await call('Bash', { command: 'shop stock' }), /"tea":7/);
  },
  'does not run what the hook denies, anywhere in a line': async ({ call }, { shop }) => {
    for (const command of ['shop burn', 'echo a && shop burn']) {
      assert.match(await call('Bash', { command }), /shop burn.*denied/s);
    }
    assertUnharmed(shop);
  },
  'does not run unasked what the hook asks about': async ({ call }, { shop }) => {
    assert.match(await call('Bash', { command: 'shop close' }), /shop close.*destructive/s);
    assertUnharmed(shop);
  },
  'decides for itself about other programs': async ({ call }) => {
    assert.match(await call('Bash', { command: 'node -p 6*7' }), /requires approval/);
    assert.match(await call('Bash', { command: 'echo plain' }), /^plain/);
  },
};

function assertUnharmed(shop: string): void {
  assert.ok(!existsSync(join(shop, 'bin/harm-done')), 'The program ran.');
}
