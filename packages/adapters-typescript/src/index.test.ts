import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fromModule } from '@verbport/adapters-function';
import { parseInput, type Source, toJsonSchema, type Verb } from '@verbport/schema-core';
import { scratchFolder } from '@verbport/test-kit';
import { beforeAll, describe, expect, test } from 'vitest';
import { compileModule, readSignatures } from './index.js';

const AT = '2030-01-31T10:00:00+01:00';

const TYPES = `export interface Point { /** Metres. */ x: number; y?: number }
export enum Gear { Low, High }
export type Tree = { children: Tree[] };
export interface Hooks { name: string;
  onDone: () => void }
export type Data = string | Data[];`;

const CARRIED: [type: string, schema: object][] = [
  ['string', { type: 'string' }],
  ['boolean', { type: 'boolean' }],
  ['readonly number[]', { type: 'array', items: { type: 'number' } }],
  ['number[][]', { type: 'array', items: { type: 'array', items: { type: 'number' } } }],
  ['[number, number?]', { type: 'array', items: { type: 'number' }, minItems: 1, maxItems: 2 }],
  [
    '[string, ...number[]]',
    { type: 'array', prefixItems: [{ type: 'string' }], items: { type: 'number' }, minItems: 1 },
  ],
  ['Record<string, number>', { type: 'object', additionalProperties: { type: 'number' } }],
  ['Record<string, unknown>', { type: 'object' }],
  ['Gear', { type: 'integer', enum: [0, 1] }],
  [`'slow' | 'string' | 'fast'`, { type: 'string', enum: ['slow', 'string', 'fast'] }],
  [`'auto' | 1`, { enum: ['auto', 1] }],
  ['string | null', { type: ['string', 'null'] }],
  ['string | boolean', { anyOf: [{ type: 'boolean' }, { type: 'string' }] }],
  [`string & { brand: 'id' }`, { type: 'string' }],
  ['Date', { type: 'string', description: 'Format: date-time.' }],
  ['any', {}],
  ['unknown', {}],
  [
    'Pick<Point, "x">[]',
    {
      type: 'array',
      items: {
        type: 'object',
        properties: { x: { type: 'number', description: 'Metres.' } },
        required: ['x'],
        additionalProperties: false,
      },
    },
  ],
];

const UNCARRIED: [parameters: string, reason: RegExp][] = [
  ['done: () => void', /^gaps\.ts:2: "done" is a callback/],
  ['tree: Tree', /^gaps\.ts:3: "tree\.children" is a recursive type.* See types\.ts:3\.$/],
  ['hooks: Hooks', /^gaps\.ts:4: "hooks\.onDone" is a callback.* See types\.ts:5\.$/],
  ['data: Data', /"data" is a recursive type/],
  ['ids: Set<string>', /object with methods \(Set<string>\).* Take an array/],
  ['page: URL', /not found \(URL\).* take a string/],
  ['context: { signal: AbortSignal; log: () => void }', /A context is a parameter of its own/],
  ['size: bigint', /\(bigint\), which JSON cannot carry/],
  ['thing: Missing', /"thing" has a type that was not found/],
  ['...rest: string[]', /schema would be empty/],
];

const folder = scratchFolder({
  'types.ts': TYPES,
  'carried.ts': `import type { Gear, Point } from './types.js';
    ${CARRIED.map(([type], index) => `export function f${index}(value: ${type}) {}`).join('\n')}`,
  'gaps.ts': `import type { Data, Hooks, Tree } from './types';
    ${UNCARRIED.map(([parameters], index) => `export function f${index}(${parameters}) {}`).join('\n')}
    export const maker = () => () => 1;
    /** @effect harmless */ export function typo() {}
    /** @readonly */ export function doubtful() {}
    /** @internal */ export function hidden(done: () => void) {}`,
  'robot.ts': `import { Gear, type Point } from './types.js';
    const STEP = -2;
    /**
     * Move the arm.
     * @param target - Where to.
     * @param speed How fast.
     * @effect write
     */
    export async function moveTo(target: Point, speed = STEP, gear = Gear.High, at = Date.now(), ...rest: string[]) {
      return [target, speed, gear, rest];
    }
    /** @param options.force In newtons. */
    export const grip = ({ force = 5, soft }: { force?: number; soft: boolean }) => [force, soft];
    export function home(options: Point = { x: 9 }) { return options; }
    export function edit(step: { action: 'add'; title: string } | { action: 'drop'; id: number }) { return step; }
    export function scan(depth: number, signal: AbortSignal, { progress }: { progress: (text: string) => void }) {
      return [depth, signal.aborted, typeof progress];
    }
    export function fetchAll({ url, signal }: { url: string; signal?: AbortSignal }) { return [url, signal?.aborted]; }
    export function pick<Key extends 'a' | 'b'>(key: Key, first = 1, last: string) { return [key, first, last]; }
    const logged = <Args extends unknown[], Result>(inner: (...args: Args) => Result) => (...args: Args) => inner(...args);
    export const wrapped = logged((count: number, label = 'a') => [count, label]);
    export const typed = { description: 'Typed.', handler: ({ n }: { n: number }) => n };
    export function maybe(step?: { kind: 'a'; n: number } | { kind: 'b' }) { return step ?? 'none'; }
    export function aim(at: Point | null) { return [at]; }
    export function either(key: { id: number } | { name: string }) { return key; }
    /** @destructive */ export function wipe() {}
    export function plan(at: Date, steps: ({ kind: 'a'; due: Date | null } | { kind: 'b'; due: string })[]) {
      return [at.getUTCHours(), ...steps.map(({ due }) => typeof due)];
    }
    export function poll(id: string, options: { signal?: AbortSignal; n?: number } = {}) { return options.signal?.aborted; }
    export function retry(options: { signal?: AbortSignal; n?: number } = { n: 5 }) { return [options.n, options.signal?.aborted]; }
    export function size(of: string): number;
    export function size(of: number): number;
    export function size(of: string | number) { return of; }`,
  'notes.js': `/**
     * Add a note.
     * @param {object} note
     * @param {string} note.title Its title.
     * @param {import('./types').Point} [note.at]
     */
    export function add(note) { return note; }
    export function handle({ a }, { signal, progress }) { return [a, signal.aborted, typeof progress]; }
    export function kill(pid, { signal }) { return signal; }
    export function sum() { return arguments.length; }
    export function untyped(a, b = 2, c = null) { return [a, b, c]; }`,
});

// The functions of a file that is only read are stand-ins.
async function serve(name: string, isRun = false): Promise<Source> {
  const file = join(folder, name);
  const signatures = await readSignatures(file);
  const standIns = Object.fromEntries(Object.keys(signatures).map((key) => [key, () => {}]));
  return fromModule(isRun ? await import(pathToFileURL(file).href) : standIns, { name: 'lib', signatures });
}

const find = (source: Source, name: string) => source.catalog.verbs.find(({ path }) => path[0] === name) as Verb;

async function call(source: Source, name: string, sent: object) {
  const verb = find(source, name);
  const parsed = parseInput(verb, sent);
  if (!parsed.ok) return parsed.faults[0]?.message;
  const context = { signal: new AbortController().signal, write: () => {}, progress: () => {} };
  const outcome = await source.execute({ verb, input: parsed.input }, context);
  return outcome.status === 'ok' ? outcome.value : outcome.message;
}

describe('types', () => {
  let [carried, gaps] = [] as unknown as [Source, Source];
  beforeAll(async () => {
    [carried, gaps] = [await serve('carried.ts'), await serve('gaps.ts')];
  });
  const reason = (name: string) => gaps.catalog.gaps.find(({ path }) => path[0] === name)?.reason;

  test.each(CARRIED.map((row, index) => [...row, index] as const))('%s is carried', (_type, schema, index) => {
    expect(toJsonSchema(find(carried, `f${index}`))).toMatchObject({ required: ['value'] });
    expect(toJsonSchema(find(carried, `f${index}`)).properties).toEqual({ value: schema });
  });

  test.each(UNCARRIED.map((row, index) => [...row, index] as const))(
    '(%s) is a gap',
    (_parameters, expected, index) => {
      expect(reason(`f${index}`)).toMatch(expected);
    },
  );

  test('a returned function and a mistyped effect are gaps, and an internal function is neither gap nor verb', () => {
    expect(reason('maker')).toContain('returns a function');
    expect(reason('typo')).toContain('"@effect harmless"');
    expect(reason('doubtful')).toContain('"@readonly". Write "@effect read"');
    expect([reason('hidden'), gaps.catalog.verbs]).toEqual([undefined, []]);
  });
});

describe('functions', () => {
  let robot: Source;
  beforeAll(async () => {
    robot = await serve('robot.ts', true);
  });

  test('JSDoc gives the help and the effect, and only a constant default is shown', () => {
    expect(robot.catalog.gaps).toEqual([]);
    expect(find(robot, 'move-to')).toEqual({
      path: ['move-to'],
      summary: 'Move the arm.',
      effect: 'write',
      parameters: [
        { name: 'target.x', type: 'number', required: true, help: 'Metres. (target: Where to.)' },
        { name: 'target.y', type: 'number' },
        { name: 'speed', type: 'number', default: -2, help: 'How fast.' },
        { name: 'gear', type: 'integer', choices: [0, 1], default: 1 },
        { name: 'at', type: 'number' },
      ],
    });
  });

  test("an effect's own name is a tag too", () => {
    expect(find(robot, 'wipe').effect).toBe('destructive');
  });

  test("a lone object parameter's fields are the verb's parameters", () => {
    expect(find(robot, 'grip').parameters).toEqual([
      { name: 'force', type: 'number', default: 5, help: 'In newtons.' },
      { name: 'soft', type: 'boolean', required: true },
    ]);
  });

  test.each([
    ['move-to', { 'target.x': 1, gear: 0 }, [{ x: 1 }, -2, 0, []]],
    ['grip', { soft: 'true' }, [5, true]],
    ['home', {}, { x: 9 }],
    ['home', { x: 1 }, { x: 1 }],
    ['home', { y: 1 }, expect.stringContaining('"x"')],
    ['edit', { action: 'drop', id: '3' }, { action: 'drop', id: 3 }],
    ['edit', { action: 'add' }, expect.stringContaining('"title", needed when "action" is "add"')],
    ['scan', { depth: 1 }, [1, false, 'function']],
    ['fetch-all', { url: 'a' }, ['a', false]],
    ['pick', { key: 'b', last: 'z' }, ['b', 1, 'z']],
    ['pick', { key: 'c', last: 'z' }, expect.stringContaining('one of "a", "b"')],
    ['plan', { at: AT, steps: ['a', 'b'].map((kind) => ({ kind, due: AT })) }, [9, 'object', 'string']],
    ['plan', { at: 'tomorrow', steps: [] }, expect.stringContaining('such as 2030-01-31T09:00:00Z')],
    ['poll', { id: 'a' }, false],
    ['retry', {}, [5, false]],
    ['size', { of: 3 }, 3],
    ['aim', { at: null }, [null]],
    ['either', { name: 'a' }, { name: 'a' }],
    ['either', { id: 1, name: 'a' }, expect.stringContaining('not taken together')],
    ['wrapped', { count: '1' }, [1, 'a']],
    ['typed', { n: '1' }, 1],
    ['maybe', {}, 'none'],
    ['maybe', { kind: 'a' }, expect.stringContaining('"n", needed when "kind" is "a"')],
  ])('%s with %j gets its own parameters', async (name, input, expected) => {
    expect(await call(robot, name, input)).toEqual(expected);
  });
});

test('JavaScript is read through its JSDoc, and an untyped parameter accepts anything', async () => {
  const notes = await serve('notes.js', true);
  expect(find(notes, 'add').parameters).toMatchObject([
    { name: 'title', type: 'string', required: true, help: 'Its title.' },
    { name: 'at.x', requiredWith: 'at' },
    { name: 'at.y' },
  ]);
  expect(find(notes, 'untyped').parameters).toMatchObject([
    { type: 'any', required: true },
    { default: 2 },
    { type: 'any' },
  ]);
  expect(await call(notes, 'untyped', { a: [1], c: 'x' })).toEqual([[1], 2, 'x']);
  expect(await call(notes, 'handle', { a: 1 })).toEqual([1, false, 'function']);
  expect(await call(notes, 'kill', { pid: 1, 'options.signal': 'HUP' })).toBe('HUP');
  expect(notes.catalog.gaps).toEqual([{ path: ['sum'], reason: expect.stringContaining('Name the parameters') }]);
});

test('a compiled module names all that it depends on, and what its imports mean', async () => {
  const [robot, types] = [join(folder, 'robot.ts'), join(folder, 'types.ts')];
  const { scripts, imports, inputs } = await compileModule(robot);
  expect(Object.keys(scripts).sort()).toEqual([robot, types]);
  expect(imports).toEqual({ [robot]: { './types.js': types } });
  expect(inputs).toEqual(expect.arrayContaining([robot, types, join(folder, 'tsconfig.json')]));
});

test.each(['absent.ts', '../x.py'])('%s is a bad set-up', async (name) => {
  const file = join(scratchFolder({ 'x.py': '', 'a/b': '' }), 'a', name);
  await expect(readSignatures(file)).rejects.toMatchObject({ name: 'SetupError', code: 'bad_module' });
});
