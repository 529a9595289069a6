import { buildArgv, type JsonObject, parseInput } from '@verbport/schema-core';
import { describe, expect, test, vi } from 'vitest';
import { parseCatalog } from '../saved/parse-catalog.js';
import { fromFigSpec } from './from-fig-spec.js';

async function verbOf(spec: object, path = '') {
  const catalog = await fromFigSpec({ name: 'shop', ...spec });
  expect(parseCatalog(JSON.parse(JSON.stringify(catalog)))).toEqual({ ok: true, catalog });
  const verb = catalog.verbs.find((one) => one.path.join(' ') === path);
  if (!verb) throw new Error(`No verb "${path}" in ${JSON.stringify(catalog)}`);
  return verb;
}

async function lineOf(spec: object, input: JsonObject, path = '') {
  const verb = await verbOf(spec, path);
  const parsed = parseInput(verb, input);
  const built = parsed.ok ? buildArgv(verb, parsed.input) : parsed;
  return built.ok ? built.argv.join(' ') : `refused: ${built.faults.map(({ message }) => message)}`;
}

const pathsOf = (found: readonly { path: readonly string[] }[]) => found.map(({ path }) => path.join(' '));

describe('the tree', () => {
  test('has a verb for each visible leaf, and for each group that does something itself', async () => {
    const { verbs, gaps } = await fromFigSpec({
      name: 'shop',
      options: [{ name: '--quiet' }],
      subcommands: [
        { name: ['i', 'install', 'add'], description: 'Install all that is listed. It takes long.', isDangerous: true },
        {
          name: 'order',
          options: { name: '--help' },
          subcommands: [{ name: 'list' }, null, { name: 'x', hidden: true }],
        },
        { name: 'tag', args: {}, subcommands: [{ name: 'drop' }] },
        { name: 'stock', args: {}, requiresSubcommand: true, subcommands: [{ name: 'count all' }] },
        { name: 'install' },
      ],
    });
    expect(pathsOf(verbs)).toEqual(['install', 'order list', 'tag', 'tag drop', 'stock count all']);
    expect(verbs[0]).toMatchObject({
      aliases: ['i', 'add'],
      summary: 'Install all that is listed',
      effect: 'destructive',
    });
    expect(gaps).toEqual([]);
  });

  test('follows loadSpec, by name and in place', async () => {
    const files: Record<string, object> = { 'shop/a': { name: 'other', subcommands: [{ name: 'list' }] } };
    const subcommands = [
      { name: 'a', loadSpec: 'shop/a' },
      { name: 'b', loadSpec: { subcommands: [{ name: 'get' }] } },
    ];
    const catalog = await fromFigSpec(
      { name: 'shop', subcommands },
      { name: 's', loadSpec: async (name) => files[name] },
    );
    expect([catalog.name, ...pathsOf(catalog.verbs)]).toEqual(['s', 'a list', 'b get']);
  });

  const never = vi.fn();
  const circle: { name: string; subcommands?: object[] } = { name: 'bad' };
  circle.subcommands = [circle];

  test.each([
    [{ name: 'bad', generateSpec: never, args: { generators: { custom: never } } }, 'known only to a generator'],
    [{ name: 'bad', loadSpec: never }, 'made by a function'],
    [{ name: 'bad', loadSpec: 'lost' }, 'the spec "lost" could not be loaded: gone'],
    [{ name: 'bad', loadSpec: 'loop' }, 'leads in a circle'],
    [{ name: 'bad', options: [{ name: 7 }] }, 'malformed at options.0.name'],
    [{ name: '<bad>' }, 'no name that could be typed'],
    [circle, 'contains itself'],
  ])('makes a gap of unreadable command %#, runs nothing, and reads the rest', async (bad, reason) => {
    const loadSpec = (name: string) => (name === 'loop' ? { loadSpec: 'loop' } : Promise.reject(new Error('gone')));
    const { verbs, gaps } = await fromFigSpec({ name: 'shop', subcommands: [bad, { name: 'good' }] }, { loadSpec });
    expect(pathsOf(verbs)).toEqual(['good']);
    expect(gaps).toEqual([{ path: expect.any(Array), reason: expect.stringContaining(reason) }]);
    expect(never).not.toHaveBeenCalled();
  });

  test.each([[null], [{ verbs: [] }], [() => ({ name: 'a' })]])('is refused for %j, which is no spec', async (spec) => {
    await expect(fromFigSpec(spec, { name: 'a' })).rejects.toMatchObject({ name: 'SetupError', code: 'bad_spec' });
  });
});

describe('an option', () => {
  const optional = { isOptional: true };

  test.each<[object, JsonObject, string]>([
    [{ name: ['-o', '--out'], args: {} }, { out: 'a b' }, '--out a b F'],
    [{ name: '--out', args: {}, requiresSeparator: true }, { out: '-x' }, '--out=-x F'],
    [{ name: '--out=', args: {} }, { out: 'x' }, '--out=x F'],
    [{ name: '-p', args: {}, requiresSeparator: ':' }, { p: 'x' }, '-p:x F'],
    [{ name: '--tag', args: {}, isRepeatable: true }, { tag: ['a', 'b'] }, '--tag a --tag b F'],
    [{ name: '-v', isRepeatable: 3 }, { v: 2 }, '-v -v F'],
    [{ name: '--ids', args: { isVariadic: true } }, { ids: ['a', 'b'] }, 'F --ids a b'],
    [{ name: '--move', args: [{}, {}] }, { move: ['a', 'b'] }, '--move a b F'],
    [{ name: '--color', args: optional }, { color: true }, 'F --color'],
    [{ name: '--color', args: optional }, { color: 'never' }, 'F --color=never'],
    [{ name: '--no-cache' }, { cache: false }, '--no-cache F'],
    [[{ name: '--no-cache' }, { name: '--cache' }], { cache: true }, '--cache F'],
    [[{ name: '--no-sign' }, { name: '--sign', args: {} }], { no_sign: true }, '--no-sign F'],
    [{ name: '--', args: {} }, { arg: ['--raw'] }, 'F -- --raw'],
    [{ name: '--mode', args: { suggestions: ['a'] } }, { mode: 'unlisted' }, '--mode unlisted F'],
  ])('%j writes %j as %s', async (options, input, line) => {
    expect(await lineOf({ options, args: { name: 'file' } }, { file: 'F', ...input })).toBe(line);
  });

  test.each<[object, JsonObject]>([
    [{ name: '--out', args: {} }, { out: '--force' }],
    [{ name: '--out', args: {}, isRequired: true }, {}],
    [{ name: '--move', args: [{}, {}] }, { move: ['a'] }],
    [{ name: '-v', isRepeatable: 3 }, { v: 4 }],
    [{ name: '-u', args: optional }, { u: 'all' }],
    [{ name: '--debug', hidden: true }, { debug: true }],
  ])('%j refuses %j', async (options, input) => {
    expect(await lineOf({ options }, input)).toMatch(/^refused/);
  });

  test('shows suggestions as hints, with its default and its danger', async () => {
    const args = { default: 'soft', suggestions: ['soft', { name: 'hard' }, { name: 'secret', hidden: true }] };
    const verb = await verbOf({ options: [{ name: ['--reset', '-r'], description: 'How', isDangerous: true, args }] });
    expect(verb.parameters).toMatchObject([
      { flagAliases: ['-r'], help: 'How (such as soft, hard)', default: 'soft', effect: 'destructive' },
    ]);
  });

  test('of the program precedes the path, unless it is persistent; a command’s own one wins', async () => {
    const spec = {
      options: [
        { name: '-C', args: {} },
        { name: '--json', isPersistent: true },
        { name: '--as', isPersistent: true },
      ],
      subcommands: [{ name: 'order', subcommands: [{ name: 'list', options: [{ name: '--as', args: {} }] }] }],
    };
    expect(await lineOf(spec, { c: 'x', json: true, as: 'y' }, 'order list')).toBe('-C x order list --as y --json');
  });

  test('follows the parser directives of a parent', async () => {
    const parserDirectives = {
      optionsMustPrecedeArguments: true,
      flagsArePosixNoncompliant: true,
      optionArgSeparators: ':',
    };
    const options = [
      { name: '-race', args: optional },
      { name: '-p', args: {}, requiresSeparator: true },
    ];
    const spec = { parserDirectives, subcommands: [{ name: 'run', args: { name: 'file' }, options }] };
    expect(await lineOf(spec, { file: 'F', race: true }, 'run')).toBe('run -race -- F');
    expect(await lineOf(spec, { file: 'F', race: 'a', p: 'b' }, 'run')).toBe('run -race=a -p:b F');
  });
});

describe('a positional', () => {
  test.each(['-f', 'drop', 'rm', 'dro', 'wipe'])('refuses %s, which the program could misread', async (value) => {
    const spec = { args: { name: 'tag' }, subcommands: [{ name: ['drop', 'rm'] }, { name: 'wipe', hidden: true }] };
    expect(await lineOf(spec, { tag: value })).toMatch(/^refused: .*could be read as/);
    expect(await lineOf(spec, { tag: 'dropped' })).toBe('dropped');
  });

  test('may be left out before a required one, but not before an optional one', async () => {
    const first = { name: 'a', isOptional: true };
    expect(await lineOf({ args: [first, { name: 'b' }] }, { b: 'x' })).toBe('x');
    expect(await lineOf({ args: [first, { name: 'b', isOptional: true }] }, { b: 'x' })).toMatch(/^refused/);
  });

  test('may follow a list only if it is required', async () => {
    const list = { name: 'from', isVariadic: true };
    const input = { to: 'c', from: ['a', 'b'] };
    expect(await lineOf({ args: [list, { name: 'to' }] }, input)).toBe('a b c');
    expect(await lineOf({ args: [list, { name: 'to', isOptional: true }] }, input)).toMatch(/^refused/);
  });
});

describe('a command that is handed to another program', () => {
  const args = [{ name: 'pod' }, { name: 'command', isCommand: true }];
  const input = { pod: 'web', command: ['ls', '-l'] };

  test('counts as running code, and arrives whole', async () => {
    expect((await verbOf({ args })).parameters[1]).toMatchObject({ runsCommand: true, multiple: true });
    expect(await lineOf({ args }, input)).toBe('-- web ls -l');
    expect(await lineOf({ args }, { pod: 'web', command: ['--rm'] })).toMatch(/^refused/);
  });

  test('follows the separator where the spec lists one', async () => {
    expect(await lineOf({ args, options: [{ name: '--' }] }, input)).toBe('web -- ls -l');
  });
});
