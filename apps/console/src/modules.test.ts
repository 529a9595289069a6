import { fileURLToPath } from 'node:url';
import { callTool, REVISIONS } from '@verbport/test-kit/client';
import { expect, test } from 'vitest';
import { workspace } from './testing/console.js';

const EXAMPLE = fileURLToPath(new URL('../../../examples/functions/verbport.config.json', import.meta.url));
// One cache, so that the example is compiled once.
const shared = workspace();

test.each(REVISIONS)('the worked example answers a client of %s', async (revision) => {
  const client = await shared.connect(['--config', EXAMPLE], { revision });
  const execute = (command: string, input = {}) => callTool(client, 'execute', { command, arguments: input });
  expect((await callTool(client, 'search', { query: 'move the arm' })).commands?.[0]).toBe('robot move-to');
  expect(await execute('move-to', { target: { x: 3 }, 'target.y': '4' })).toMatchObject({
    text: '{"x":3,"y":4}',
    structured: { x: 3, y: 4 },
  });
  expect(await execute('move-to', { target: { x: 900, y: 0 } })).toMatchObject({ isError: true, status: 'failed' });
  expect(await execute('grip', { action: 'close' })).toMatchObject({ status: 'refused', code: 'invalid_arguments' });
  expect(await execute('beep', { times: 6 })).toMatchObject({ status: 'refused' });
  expect((await execute('beep', { times: 2 })).text).toBe('beep beep');
  await execute('grip', { action: 'close', item: 'cup' });
  const { structured } = await callTool(client, 'execute_read', { command: 'status' });
  expect(structured).toEqual({ position: { x: 3, y: 4 }, holding: 'cup' });
});

test("a rule on a nested field holds in every spelling, and the author's check comes before the form", async () => {
  const config = {
    version: 1,
    sources: { ops: { module: 'ops.mjs' } },
    constraints: [{ select: 'ops wipe --target.env-name', oneOf: ['staging'] }],
  };
  const { connect } = workspace({
    'verbport.config.json': JSON.stringify(config),
    'ops.mjs': `const envName = { type: 'string' };
      export const wipe = {
        effect: 'destructive',
        arguments: { properties: { target: { properties: { envName }, additionalProperties: true }, days: { multipleOf: 7 } } },
        handler: ({ target }) => target.envName,
      };`,
  });
  let forms = 0;
  const client = await connect([], { onForm: () => ({ action: 'accept', content: { approve: ++forms > 0 } }) });
  const wipe = (input: object) => callTool(client, 'execute', { command: 'wipe', arguments: input });
  for (const input of [
    { 'target.envName': 'live' },
    { target: { envName: 'live' } },
    { Target: '{"envName":"live"}' },
  ]) {
    expect(await wipe(input)).toMatchObject({ status: 'refused', code: 'denied' });
  }
  expect(await wipe({ 'target.env_name': 'staging', days: 3 })).toMatchObject({ code: 'invalid_arguments' });
  expect(forms).toBe(0);
  expect([(await wipe({ target: { envName: 'staging' } })).text, forms]).toEqual(['staging', 1]);
});

test("a client hears a function's progress, and can go on after cancelling it", async () => {
  const client = await shared.connect(['--config', EXAMPLE]);
  const controller = new AbortController();
  const options = {
    signal: controller.signal,
    onprogress: ({ message }: { message?: string }) => controller.abort(message),
  };
  const move = { command: 'move-to', arguments: { target: { x: 1, y: 1 }, steps: 100_000 } };
  await expect(callTool(client, 'execute', move, options)).rejects.toThrow(/Stop \d+ of 100000/);
  expect((await callTool(client, 'execute', { command: 'status' })).structured).toMatchObject({ position: { x: 0 } });
});

test('a gap stops the start, with its file and line', async () => {
  const { run } = workspace({ 'lib.ts': 'export const one = () => 1;\nexport function each(visit: () => void) {}' });
  expect(await run(['inspect', '--module', 'lib.ts'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('lib each: lib.ts:2: "visit" is a callback'),
  });
});

test('a function can be called from the terminal', async () => {
  const { stdout } = await shared.run(['call', 'beep', '--input', '{"times":2}', '--config', EXAMPLE]);
  expect(stdout).toBe('beep beep\n');
});
