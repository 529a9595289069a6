import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { REVISIONS } from '@verbport/test-kit/client';
import { describe, expect, it } from 'vitest';
import { ADD } from '../testing/shop.js';
import { shopClient } from '../testing/wire.js';

const names = async (client) =>
  (await client.listTools(undefined, { cacheMode: 'bypass' })).tools.map(({ name }) => name);

describe.each(REVISIONS)('a client of %s', (revision) => {
  it('finds a verb, and runs it by any route to the same end', async () => {
    const { call, ran } = await shopClient({}, { revision });
    expect((await call('search', { query: 'add an order' })).commands[0]).toBe('shop order add');
    const answers = [
      await call('execute', ADD),
      await call('execute', { command: 'order.add', arguments: '{"item":"tea"}' }),
      await call('shop_order_add', { item: 'tea' }),
    ];
    const text = '{"argv":["order","add","tea"],"stdin":""}\n';
    expect(answers).toEqual(Array(3).fill({ text, isError: false, status: 'ok', exitCode: 0 }));
    expect(ran()).toHaveLength(3);
  });

  it('gets one and the same refusal of a denied verb on every route', async () => {
    const { call, ran } = await shopClient({ deny: ['shop order delete'], surface: 'full' }, { revision });
    const answers = [
      await call('shop_order_delete', { id: '7' }),
      await call('execute', { command: 'order rm', arguments: { id: '7' } }),
      await call('execute_read', { command: 'order.delete' }),
      await call('describe', { command: 'shop order delete' }),
    ];
    expect(answers[0]).toMatchObject({ status: 'refused', code: 'denied', isError: true });
    expect(answers).toEqual(Array(4).fill(answers[0]));
    expect(ran()).toEqual([]);
  });

  it('follows a long call as a job, with progress', async () => {
    const { call, folder } = await shopClient({ answerWithinSeconds: 0.3 }, { revision });
    const progress = [];
    const listening = { onprogress: ({ message }) => progress.push(message) };
    const first = await call('execute', { command: 'hold' }, listening);
    expect(first).toMatchObject({ status: 'running', isError: false });
    const wait = () => call('job', { id: first.job, action: 'wait' }, listening);
    await expect.poll(async () => (await wait()) && progress[0]).toMatch(/^holding/);
    writeFileSync(join(folder, 'release'), '');
    await expect.poll(async () => (await wait()).status).toBe('ok');
    expect((await call('job', { id: first.job, action: 'read', offset: -9 })).text).toMatch(/^released/);
  });

  it('ends a call by cancelling its request', async () => {
    const { call } = await shopClient({}, { revision });
    const controller = new AbortController();
    let pid = 0;
    const onprogress = ({ message }) => {
      pid = Number(message.split(' ')[1]);
      controller.abort();
    };
    await expect(call('execute', { command: 'hold' }, { onprogress, signal: controller.signal })).rejects.toThrow();
    await expect
      .poll(() => {
        try {
          return process.kill(pid, 0);
        } catch {
          return false;
        }
      })
      .toBe(false);
  });

  it('reads the rules and its persona as resources, and workflows as prompts', async () => {
    const files = {
      'rules.md': 'Be kind.',
      'a.md': 'Audit.',
      'flows/close.md': '---\r\ndescription: Close a month\r\n---\r\nClose {{month}}{{note?}}.',
    };
    const personas = { auditor: { document: 'a.md' }, clerk: { document: { text: 'Not yours.' } } };
    const settings = { rules: ['rules.md'], workflows: 'flows', personas, persona: 'auditor' };
    const { client } = await shopClient(settings, { revision }, { files });
    expect((await client.listResources()).resources.map(({ uri }) => uri)).toEqual([
      'verbport://rules',
      'verbport://personas/auditor',
    ]);
    expect((await client.readResource({ uri: 'verbport://rules' })).contents[0].text).toBe('Be kind.');
    await expect(client.readResource({ uri: 'verbport://personas/clerk' })).rejects.toThrow();
    expect((await client.listPrompts()).prompts).toEqual([
      {
        name: 'close',
        description: 'Close a month',
        arguments: [
          { name: 'month', required: true },
          { name: 'note', required: false },
        ],
      },
    ]);
    const { messages } = await client.getPrompt({ name: 'close', arguments: { month: '$& {{note}}' } });
    expect(messages[0].content.text).toBe('Close $& {{note}}.');
    await expect(client.getPrompt({ name: 'close' })).rejects.toThrow('needs the arguments: month');
  });
});

describe('a call', () => {
  it.each([
    [
      'execute',
      { command: 'order add', arguments: { item: 'tea', dryrun: true } },
      'invalid_arguments',
      'Did you mean "dry_run"?',
    ],
    ['execute', { command: 'import', arguments: '{"token":"sesame"' }, 'invalid_arguments', 'must be an object.'],
    ['execute', { command: 'order add', item: 'tea' }, 'invalid_arguments', 'go inside "arguments"'],
    ['execute', { command: 'order add', arguments: { item: '--force' } }, 'unsafe_value', 'starts with a dash'],
    ['execute', { command: 'order add', arguments: { item: 'x'.repeat(200_000) } }, 'too_large', ''],
    ['execute', { ...ADD, stdin: 'x'.repeat(2_000_001) }, 'too_large', 'over 2,000,000 characters'],
    [
      'execute',
      { command: 'import', arguments: JSON.parse(`${'{"a":'.repeat(40)}1${'}'.repeat(40)}`) },
      'too_large',
      'deep',
    ],
    [
      'execute',
      { command: 'import', arguments: `${'{"a":'.repeat(20_000)}1${'}'.repeat(20_000)}` },
      'too_large',
      'deep',
    ],
    ['execute', { command: 'order ad' }, 'unknown_command', 'Did you mean "shop order add"?'],
    ['execute_read', ADD, 'not_read_only', 'Use execute'],
    ['no_such_tool', {}, 'unknown_command', 'search'],
    ['job', { id: 'nope', action: 'wait' }, 'unknown_job', 'no such job'],
  ])('of %s is refused before anything runs (%#)', async (tool, input, code, advice) => {
    const { call, ran } = await shopClient();
    const answer = await call(tool, input);
    expect(answer).toMatchObject({ status: 'refused', code, text: expect.stringContaining(advice) });
    expect(answer.text.slice(answer.text.indexOf('Nothing was run'))).toBe('Nothing was run.');
    expect(ran()).toEqual([]);
  });

  it('that fails gives the reason and the exit status', async () => {
    const { call } = await shopClient();
    const expected = { status: 'failed', code: 'exit_code', exitCode: 3, isError: true };
    expect(await call('shop_fail')).toMatchObject({ ...expected, text: expect.stringContaining('out of stock') });
  });

  it('of a JSON source gives structure, and only the fields asked for', async () => {
    const { call } = await shopClient({}, {}, { source: { output: 'json', leadingArgs: ['--json'] } });
    const answer = await call('execute', { ...ADD, stdin: 'héllo', fields: ['stdin'] });
    expect(answer.structured).toEqual({ stdin: 'héllo' });
    expect((await call('shop_order_list')).structured.argv).toEqual(['--json', 'order', 'list']);
  });

  it("can be denied, but not changed, by a check of one's own", async () => {
    const check = async ({ input }) => {
      if (input.item === 'rum') return 'No rum.';
      if (input.item === 'bug') throw new Error('broken');
      input.item = 'changed';
    };
    const { call, ran } = await shopClient({ check });
    expect(await call('shop_order_add', { item: 'rum' })).toMatchObject({
      code: 'denied',
      text: expect.stringContaining('No rum.'),
    });
    expect((await call('shop_order_add', { item: 'bug' })).code).toBe('denied');
    await call('execute', ADD);
    expect(ran()).toEqual([['order', 'add', 'tea']]);
  });

  it('is busy past the bounded queue', async () => {
    const { call } = await shopClient({ maxRunning: 1, maxPerCaller: 1, answerWithinSeconds: 0.05 });
    await call('shop_hold');
    expect(await call('execute', ADD)).toMatchObject({ status: 'refused', code: 'busy' });
  });

  it('is not ready until its sources are, while the floor answers', async () => {
    let arrive = () => {};
    const sources = (shop) =>
      new Promise((resolve) => {
        arrive = () => resolve([shop]);
      });
    const { call, client, service } = await shopClient({ answerWithinSeconds: 0.05, surface: 'full' }, {}, { sources });
    expect((await call('execute', ADD)).code).toBe('not_ready');
    expect((await call('harness_load')).status).toBe('ok');
    expect(await names(client)).not.toContain('shop_order_add');
    const changed = new Promise((resolve) =>
      client.setNotificationHandler('notifications/tools/list_changed', resolve),
    );
    arrive();
    await Promise.all([service.ready, changed]);
    expect(await names(client)).toContain('shop_order_add');
  });
});

describe('toolsets', () => {
  it('add their verbs to the list, and notify the client', async () => {
    const { call, client } = await shopClient({ deny: ['shop order delete'] });
    const changed = new Promise((resolve) =>
      client.setNotificationHandler('notifications/tools/list_changed', resolve),
    );
    expect((await call('toolsets', { action: 'list' })).text).toBe('order: 2 commands\nshop: 3 commands');
    await call('toolsets', { action: 'activate', name: 'order' });
    await changed;
    expect((await names(client)).slice(8)).toEqual(['shop_order_list', 'shop_order_add']);
    await call('toolsets', { action: 'deactivate', name: 'order' });
    expect(await names(client)).toHaveLength(8);
    expect((await call('toolsets', { action: 'activate', name: 'ordr' })).text).toContain('Did you mean "order"?');
  });

  it('are chosen at start-up where the list may not vary', async () => {
    const { call, client } = await shopClient({ activeToolsets: ['order'] }, { revision: '2026-07-28' });
    expect((await call('toolsets', { action: 'activate', name: 'shop' })).text).toContain('chosen at start-up');
    expect((await names(client)).slice(8)).toEqual(['shop_order_list', 'shop_order_add', 'shop_order_delete']);
  });

  it('are capped', async () => {
    const verbs = Array.from({ length: 93 }, (_, n) => ({ path: ['big', `v${n}`], summary: '', parameters: [] }));
    const { call } = await shopClient(
      {},
      {},
      { sources: (shop) => [{ ...shop, catalog: { ...shop.catalog, verbs } }] },
    );
    expect((await call('toolsets', { action: 'activate', name: 'big' })).code).toBe('too_large');
  });
});

describe('a name that is no tool', () => {
  it.each(['order add tea', 'order list && order add tea', 'constructor'])('runs nothing: %s', async (name) => {
    const { call, ran } = await shopClient();
    expect([(await call(name, ADD)).code, ran()]).toEqual(['unknown_command', []]);
  });
});

describe("Gemini CLI's wait_for_previous", () => {
  it.each([
    ['search', { query: 'order' }],
    ['execute', ADD],
    ['shop_order_add', { item: 'tea' }],
  ])('is accepted by %s', async (tool, input) => {
    const { call } = await shopClient();
    expect(await call(tool, { ...input, wait_for_previous: true })).toEqual(await call(tool, input));
  });

  it('still reaches a verb that has a parameter of that name', async () => {
    const verbs = [{ path: ['go'], summary: '', parameters: [{ name: 'wait_for_previous', type: 'boolean' }] }];
    const sources = (shop) => [{ ...shop, catalog: { ...shop.catalog, verbs } }];
    const { call, ran } = await shopClient({}, {}, { sources });
    await call('shop_go', { wait_for_previous: true });
    expect(ran()).toEqual([['go', '--wait-for-previous']]);
  });
});
