import { describe, expect, it } from 'vitest';
import { act, flag, text } from '../testing/shop.js';

const parameters = [
  text('remote', { kind: 'positional' }),
  text('refs', { kind: 'positional', multiple: true }),
  flag('dry_run', { flag: '--dry-run', flagAliases: ['-n'] }),
  flag('verify', { offFlag: '--no-verify', default: true }),
  flag('force'),
  flag('list'),
  text('env', { flag: '--env', default: 'staging' }),
  text('env_parent', { flag: '--env', inherited: true }),
  { name: 'count', type: 'integer' },
  text('run', { runsCommand: true }),
];
const on = (tests) => [{ verb: 'app act', ...tests }];
const effectOf = (effects, input, request) => act(parameters, { effects }).call(input, request).effect;

describe('an object in effects', () => {
  it.each([
    [{ with: { dry_run: true } }, { dry_run: true }, { dry_run: false }],
    [{ with: { '-n': true, list: false } }, { dry_run: true }, { dry_run: true, list: true }],
    [{ with: { '--no-verify': true } }, { verify: false }, {}],
    [{ with: { verify: true } }, {}, { verify: false }],
    [{ with: { env: ['staging', 'test'] } }, {}, { env: 'production' }],
    [{ with: { env: true } }, { env: 'x' }, {}],
    [{ with: { '--env': 'x' } }, { env: 'x' }, { env_parent: 'x' }],
    [{ with: { '<inherited> --env': 'x' } }, { env_parent: 'x' }, { env: 'x' }],
    [{ with: { count: '3' } }, { count: 3 }, {}],
    [{ with: { env: { pattern: 'S.*', ignoreCase: true } } }, { env: 's\nt' }, { env: 'test' }],
    [{ with: { env: { pattern: 's.*', not: true } } }, { env: 'test' }, {}],
    [{ with: { '<operands>': { pattern: '[ab]' } } }, { remote: 'a', refs: ['b'] }, { remote: 'c' }],
    [{ with: { '<operands>': false } }, {}, { remote: 'a' }],
    [{ with: { '<first-operand>': 'a' } }, { remote: 'a', refs: ['b'] }, { remote: 'b', refs: ['a'] }],
    [{ with: { '<operand-text>': 'a b' } }, { remote: 'a', refs: ['b'] }, { remote: 'a' }],
    [{ any: ['-n', 'list'] }, { list: true }, {}],
    [{ without: ['-n', 'list'] }, {}, { list: true }],
    [{ only: ['list', '<operands>'] }, { list: true, remote: 'a', force: false }, { list: true, verify: false }],
    [
      { only: ['<inherited>'], with: { list: true } },
      { list: true, env_parent: 'x' },
      { list: true, env: 'x' },
    ],
  ])('%j matches %j, and not %j', (tests, hit, miss) => {
    for (const effect of ['read', 'destructive']) {
      expect([hit, miss].map((input) => effectOf({ [effect]: on(tests) }, input))).toEqual([effect, 'write']);
    }
  });

  it('can test for stdin', () => {
    const effects = { destructive: on({ with: { '<stdin>': true } }) };
    expect([effectOf(effects, {}, { stdin: 'x' }), effectOf(effects, {})]).toEqual(['destructive', 'write']);
  });

  it('raises a call by one element of a list, and lowers it only by all', () => {
    const forced = on({ with: { refs: { pattern: '[+:].*' } } });
    const input = { remote: 'origin', refs: ['main', '+dev'] };
    expect([effectOf({ destructive: forced }, input), effectOf({ read: forced }, input)]).toEqual([
      'destructive',
      'write',
    ]);
  });

  it('beats a plain selector, yields to a higher object, and is still raised by a flag', () => {
    const read = on({ with: { dry_run: true } });
    const effects = { read, write: on({ with: { list: true } }), destructive: ['app act', 'app act --count'] };
    const others = [{}, { list: true }, { count: 1 }, { force: true }, { dry_run: false }];
    expect(others.map((other) => effectOf(effects, { dry_run: true, ...other }))).toEqual([
      'read',
      'write',
      'destructive',
      'destructive',
      'destructive',
    ]);
  });

  it('lowers a guess only with no wildcard, and never the author', () => {
    const lowered = (verb, extra) =>
      act(parameters, { effects: { read: [{ verb, with: { dry_run: true } }] } }, extra).call({ dry_run: true }).effect;
    expect(lowered('app act', { summary: 'Delete it' })).toBe('read');
    expect(lowered('app *', { summary: 'Delete it' })).toBe('destructive');
    expect(lowered(['app *'], {})).toBe('read');
    expect(lowered('app act', { effect: 'write' })).toBe('write');
  });

  it('lowers the guess about a parameter that it names', () => {
    const effects = { write: on({ with: { run: 'ls' } }) };
    expect(['ls', 'rm'].map((run) => effectOf(effects, { run }))).toEqual(['write', 'destructive']);
  });

  it('sends the default that it was judged by', () => {
    const { call } = act(parameters, { effects: { destructive: on({ with: { env: 'production' } }) } });
    expect(call({})).toMatchObject({ action: 'allow', input: { env: 'staging' } });
  });

  it.each([{ readOnly: true }, { undeclared: 'deny' }])(
    'keeps a verb permitted under %j for those calls alone',
    (extra) => {
      const { surface, call } = act(parameters, { effects: { read: on({ with: { dry_run: true } }) }, ...extra });
      expect([surface.hasReadVerb(), surface.permitted().length]).toEqual([true, 1]);
      expect([call({ dry_run: true }, { readOnly: true }).action, call({}).action]).toEqual(['allow', 'refuse']);
    },
  );

  it('is listed with every other rule that makes a call ask', () => {
    const { call } = act(parameters, {
      effects: { destructive: on({ with: { list: true }, because: 'it prints a key' }) },
    });
    expect(call({ list: true, force: true }).rules).toEqual([
      'effects.destructive: "app act", because it prints a key',
      'a guess: "force" is supplied',
    ]);
  });

  it('is described to the agent', () => {
    const read = on({ with: { '-n': true }, only: ['list'] });
    const { view } = act(parameters, { effects: { read, destructive: on({ with: { env: ['production'] } }) } });
    expect(view.changes.map(({ effect, when }) => `${effect} when ${when}`)).toEqual([
      'read when dry_run is given and nothing else but list is given',
      'destructive when env is "production"',
      'destructive when force is given',
      'destructive when run is given',
    ]);
  });

  it('is described by its reason where its pattern is too long to read', () => {
    const destructive = on({ with: { env: { pattern: 'prod|'.repeat(9) } }, because: 'customers see it' });
    expect(act(parameters, { effects: { destructive } }).view.changes[0].when).toBe(
      'env has certain values (customers see it)',
    );
  });

  it.each([
    [{ with: { dryrun: true } }, 'names "dryrun", which matches no parameter. Did you mean "dry_run"?'],
    [{ only: ['--lsit'] }, 'Did you mean "--list"?'],
    [{ with: { count: ['many'] } }, 'lists "many", which "count" does not accept'],
    [{ with: { env: { pattern: '(' } } }, 'has a bad pattern'],
    [{ with: { '<stdin>': 'x' } }, 'only for true or false'],
    [{ verb: 'app act --list', only: [] }, 'must select verbs'],
  ])('%j stops the start', (tests, cause) => {
    expect(() => act(parameters, { effects: { read: on(tests) } })).toThrow(cause);
  });
});

it('warns of a flag that is listed to lower a call, and says what to write', () => {
  expect(act(parameters, { effects: { read: ['app act --list'] } }).surface.warnings).toEqual([
    expect.stringContaining('write {"verb":"app act","with":{"--list":true}}'),
  ]);
  expect(act(parameters, { effects: { write: ['app act --force'] } }).surface.warnings).toEqual([]);
});

it('records a call whose input is refused under the effect of its verb, and not as the mildest call', () => {
  const effects = { destructive: ['app act'], read: on({ with: { dry_run: true } }) };
  const { call } = act(parameters, { effects, deny: ['app act --force'] });
  expect([{ force: true }, { count: 'x' }].map((input) => call(input).effect)).toEqual(['destructive', 'destructive']);
});
