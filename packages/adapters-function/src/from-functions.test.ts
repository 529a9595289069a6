import { expect, expectTypeOf, test } from 'vitest';
import { z } from 'zod';
import { type Declaration, defineFunction } from './declaration.js';
import { fromFunctions } from './from-functions.js';
import { call, echo, verbOf } from './testing/call.js';

const running = (handler: Declaration['handler']) => echo([], { handler });
const handler = () => 1;

test('verbs take their names from keys, and keep what was declared of them', () => {
  const moveTo = defineFunction({
    description: 'Move.',
    effect: 'write',
    aliases: ['go'],
    arguments: z.object({ x: z.number() }),
    handler: ({ x }) => expectTypeOf(x).toBeNumber(),
  });
  const { catalog } = fromFunctions(
    { moveTo, 'arm parseURLPath': { handler }, b: { name: 'db:seed', handler } },
    { name: 'robot' },
  );
  expect(catalog.verbs).toMatchObject([
    { path: ['move-to'], summary: 'Move.', effect: 'write', aliases: ['go'] },
    { path: ['arm', 'parse-url-path'], parameters: [] },
    { path: ['db:seed'] },
  ]);
  expect(JSON.parse(JSON.stringify(catalog))).toStrictEqual(catalog);
});

test.each<[unknown, string]>([
  [{ moveTo: { handler }, move_to: { handler } }, 'Two functions have this name'],
  [[{ handler }], 'needs a "name"'],
  [{ a: { handler, effect: 'readonly' } }, 'Use one of: read, write, destructive'],
  [{ a: { handler, efect: 'read' } }, 'Did you mean "effect"?'],
  [{ a: handler }, 'not a declaration'],
])('a mistake in a declaration is a gap (%#)', (declarations, reason) => {
  const { catalog } = fromFunctions(declarations as Declaration[], { name: 'lib' });
  expect(catalog).toMatchObject({ verbs: [], gaps: [{ reason: expect.stringContaining(reason) }] });
});

test('a result keeps what JSON.stringify would lose', async () => {
  const result = { at: new Date(0), big: 2n ** 64n, nan: Number.NaN, set: new Set([1]), map: new Map([['a', 1]]) };
  expect(
    await call(
      running(async () => result),
      {},
    ),
  ).toEqual({
    at: '1970-01-01T00:00:00.000Z',
    big: '18446744073709551616',
    nan: 'NaN',
    set: [1],
    map: { a: 1 },
  });
});

test('a result that JSON cannot carry fails, and says that the function ran', async () => {
  const cycle: unknown[] = [];
  cycle.push(cycle);
  for (const result of [cycle, handler, [Promise.resolve()]]) {
    expect(
      await call(
        running(() => result),
        {},
      ),
    ).toMatchObject({ status: 'failed', code: 'bad_result' });
  }
});

test.each([
  [new Error('jammed', { cause: new TypeError('no power') }), 'jammed\nCaused by: TypeError: no power'],
  ['jammed', 'jammed'],
  [{ code: 7 }, '{"code":7}'],
])('a throw is a failed call (%#)', async (thrown, message) => {
  expect(
    await call(
      running(() => Promise.reject(thrown)),
      {},
    ),
  ).toEqual({ status: 'failed', code: 'threw', message });
});

test('progress and the abort signal reach the handler', async () => {
  const controller = new AbortController();
  const source = running((_input, { signal, progress }) => {
    progress('half');
    signal.throwIfAborted();
  });
  const outcome = await call(source, {}, { signal: controller.signal, progress: (text) => controller.abort(text) });
  expect([outcome, controller.signal.reason]).toMatchObject([{ status: 'unknown', code: 'cancelled' }, 'half']);
});

test('a source has a validate step only where its parameters do not say all', () => {
  expect(echo([{ name: 'id', type: 'string' }]).validate).toBeUndefined();
  expect(echo(z.object({ id: z.string() })).validate).toBeDefined();
});

test('execute checks the input itself, and takes no stdin', async () => {
  const source = echo(z.object({ id: z.string().refine((id) => id !== 'x') }));
  const context = { signal: new AbortController().signal, write: () => {}, progress: () => {} };
  for (const rest of [{ input: { id: 'x' } }, { input: { id: 'y' }, stdin: 'text' }]) {
    expect(await source.execute({ verb: verbOf(source), ...rest }, context)).toMatchObject({ status: 'refused' });
  }
});
