import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import { expect, it } from 'vitest';
import { ADD } from '../testing/shop.js';
import { shopClient } from '../testing/wire.js';

const toolsOf = async (settings, more) => (await (await shopClient(settings, {}, more)).client.listTools()).tools;

it('keeps the wire shape of the built-in tools', async () => {
  const tools = await toolsOf({ identity: { probe: () => 'a', required: true } }, { source: { output: 'json' } });
  await expect(`${JSON.stringify(tools, null, 2)}\n`).toMatchFileSnapshot('../testing/built-in-tools.snap');
});

it('names the programs and says that a line may be typed, in under 600 tokens', async () => {
  const source = { output: 'json', description: 'Orders and stock of the tea shop' };
  const tools = await toolsOf({ identity: { probe: () => 'a', required: true } }, { source });
  expect(tools.find(({ name }) => name === 'execute').description).toMatch(/^Run shop: type a command line/);
  expect(encode(JSON.stringify(tools)).length).toBeLessThan(600);
});

it('lists execute_read only where a read verb exists', async () => {
  expect((await toolsOf({ deny: ['shop order list'] })).map(({ name }) => name)).toEqual([
    'search',
    'describe',
    'execute',
    'job',
    'toolsets',
    'harness_load',
    'whoami',
  ]);
});

it('annotates each verb by its effect, and by what its parameters could raise it to', async () => {
  const hints = async (settings) =>
    (await toolsOf({ core: ['shop order *'], ...settings }))
      .slice(8)
      .map(({ annotations }) => Object.values(annotations));
  expect(await hints()).toEqual([
    [true, false],
    [false, false],
    [false, true],
  ]);
  const effects = { destructive: ['shop order list --limit'] };
  expect((await hints({ effects }))[0]).toEqual([false, false]);
  expect((await hints({ effects, confirm: 'client' }))[0]).toEqual([false, true]);
});

it('puts a prefix before every built-in tool, in the instructions too', async () => {
  const { client, call } = await shopClient({ prefix: 'vp' });
  expect((await client.listTools()).tools.filter(({ name }) => !name.startsWith('vp_'))).toEqual([]);
  expect(client.getInstructions()).toMatch(/vp_harness_load.*vp_whoami.*vp_search/);
  expect((await call('vp_execute', ADD)).status).toBe('ok');
});

it('gives strict clients plain schemas, and maps their names back', async () => {
  const parameters = [
    { name: 'target.x', type: 'integer', required: true, choices: [1, 2], default: 1 },
    { name: 'target_x', type: 'string', nullable: true },
    { name: 'extra', type: 'any' },
  ];
  const robot = {
    catalog: { version: 1, name: 'robot', gaps: [], verbs: [{ path: ['move'], summary: 'Move', parameters }] },
    execute: async ({ input }) => ({ status: 'ok', value: input }),
  };
  const { client, call } = await shopClient(
    { surface: 'full', schemaProfile: 'portable' },
    {},
    { sources: () => [robot] },
  );
  expect((await client.listTools()).tools.at(-1).inputSchema).toEqual({
    type: 'object',
    properties: {
      target_x_: { type: 'integer', description: 'One of: [1,2]. Default: 1.' },
      target_x: { type: 'string' },
      extra: { type: 'string', description: 'Any value, as JSON text.' },
    },
    required: ['target_x_'],
    additionalProperties: false,
  });
  const { structured } = await call('robot_move', { target_x_: 2, target_x: 's', extra: '[1]' });
  expect(structured).toEqual({ 'target.x': 2, target_x: 's', extra: [1] });
});
