import { describe, expect, test } from 'vitest';
import type { JsonObject, Parameter } from '../catalog.js';
import { buildArgv } from './build-argv.js';
import type { ArgvPart, Reject } from './template.js';

const option = (name: string, rest: Partial<Parameter> = {}): Parameter => ({ name, type: 'string', ...rest });
const positional = (name: string, rest: Partial<Parameter> = {}) => option(name, { kind: 'positional', ...rest });
const slots = (...names: string[]) => names.map((parameter) => ({ parameter }));

/** The arguments, or the refusals as one text. */
function build(parameters: Parameter[], input: JsonObject, argv?: ArgvPart[]) {
  const built = buildArgv({ path: ['run'], summary: '', parameters, argv }, input);
  return built.ok ? built.argv : built.faults.map(({ message }) => message).join('\n');
}

describe('the plain template', () => {
  test('leading arguments come before the path, then positionals in declaration order, then options', () => {
    const parameters = [option('dry_run', { type: 'boolean' }), positional('from'), positional('to')];
    const built = buildArgv({ path: ['copy'], summary: '', parameters }, { dry_run: true, to: 'b', from: 'a' }, ['-j']);
    expect(built).toEqual({ ok: true, argv: ['-j', 'copy', 'a', 'b', '--dry-run'] });
  });

  test('a list repeats its flag, and no element is joined or split', () => {
    const argv = build([option('tag', { multiple: true })], { tag: ['a,b', 'c'] });
    expect(argv).toEqual(['run', '--tag=a,b', '--tag=c']);
  });

  test('a value that stands alone may not start with a dash', () => {
    expect(build([positional('file')], { file: '--force' })).toContain('starts with a dash');
    expect(build([option('m')], { m: '-x' })).toContain('starts with a dash');
    expect(build([option('note')], { note: '-x' })).toEqual(['run', '--note=-x']);
  });

  test('every fault is reported at once', () => {
    const faults = build([positional('a'), option('b')], { a: '-x', b: 'nul\0', c: 'stray' });
    expect(faults).toMatch(/"a".*dash.*\n.*"b".*NUL.*\n.*"c".*no place/);
  });

  test('half of a surrogate pair is refused, and a whole one is sent', () => {
    expect(build([option('note')], { note: '\ud83d' })).toContain('surrogate');
    expect(build([option('note')], { note: '🙂' })).toEqual(['run', '--note=🙂']);
  });

  test('a parameter named like a field of every object is absent until it is given', () => {
    expect(build([option('constructor')], {})).toEqual(['run']);
  });
});

describe('switches', () => {
  const color = (rest: Partial<Parameter>) => [option('color', { type: 'boolean', ...rest })];

  test('false sends the off token, or nothing where there is none', () => {
    expect(build(color({ flag: '--color', offFlag: '--no-color' }), { color: false })).toEqual(['run', '--no-color']);
    expect(build(color({}), { color: false })).toEqual(['run']);
  });

  test('a state that no token can reach is refused', () => {
    expect(build(color({ default: true }), { color: false })).toContain('no flag that turns it off');
    expect(build(color({ offFlag: '--plain', default: false }), { color: true })).toContain('no flag that turns it on');
    expect(build(color({ offFlag: '--plain', default: true }), { color: true })).toEqual(['run']);
  });

  test('a boolean that takes a value, or is a positional, is written as text', () => {
    expect(build(color({ takes: 'value' }), { color: false })).toEqual(['run', '--color=false']);
    expect(build(color({ kind: 'positional', default: true }), { color: false })).toEqual(['run', 'false']);
  });

  test('a count repeats its flag, within bounds', () => {
    const verbose = [option('v', { type: 'integer', takes: 'none' })];
    expect(build(verbose, { v: 3 })).toEqual(['run', '-v', '-v', '-v']);
    expect(build(verbose, { v: -1 })).toContain('from 0 to 100');
    expect(build(verbose, { v: 101 })).toContain('from 0 to 100');
  });

  test('an optional value is the bare flag for true', () => {
    expect(build([option('color', { takes: 'optional' })], { color: true })).toEqual(['run', '--color']);
    expect(build([option('color', { takes: 'optional' })], { color: 'auto' })).toEqual(['run', '--color=auto']);
  });
});

describe('slots', () => {
  const tags = [option('tag', { multiple: true })];

  test('a list can be spread behind one flag, or joined by commas', () => {
    const spread: ArgvPart = { parameter: 'tag', list: 'spread', join: ' ' };
    expect(build(tags, { tag: ['a', 'b'] }, [spread])).toEqual(['--tag', 'a', 'b']);
    expect(build(tags, { tag: ['a', 'b'] }, [{ parameter: 'tag', list: 'comma' }])).toEqual(['--tag=a,b']);
    expect(build(tags, { tag: ['a,b'] }, [{ parameter: 'tag', list: 'comma' }])).toContain('split it at the comma');
  });

  test('an empty list over a default is refused', () => {
    expect(build([option('tag', { multiple: true, default: ['a'] })], { tag: [] })).toContain('default in force');
    expect(build(tags, { tag: [] })).toEqual(['run']);
  });

  test('the first variant that matches decides how each element is written', () => {
    const variants = [
      { pattern: '^$', join: ' ' as const },
      { pattern: '^"|^$', quote: "'" },
    ];
    const argv = build(tags, { tag: ['a', '', '"b"'] }, [{ parameter: 'tag', variants }]);
    expect(argv).toEqual(['--tag=a', '--tag', '', `--tag='"b"'`]);
  });

  test('a positional after an absent one is refused, unless that one is skippable', () => {
    const parameters = [positional('a'), positional('b')];
    expect(build(parameters, { b: 'x' })).toContain('would be read as "a", so give that too');
    expect(build(parameters, { b: 'x' }, [{ parameter: 'a', skippable: true }, ...slots('b')])).toEqual(['x']);
  });

  test('a slot can go last, behind a token', () => {
    const argv = [{ parameter: 'rest', after: '--' }, ...slots('note')];
    const parameters = [positional('rest', { multiple: true }), option('note')];
    expect(build(parameters, { rest: ['-x'], note: 'n' }, argv)).toEqual(['--note=n', '--', '-x']);
    expect(build(parameters, { rest: [] }, argv)).toEqual([]);
  });

  test('behind that token, too, a positional cannot take the place of an absent one', () => {
    const argv = slots('a', 'b').map((slot) => ({ ...slot, after: '--' }));
    expect(build([positional('a'), positional('b')], { b: 'x' }, argv)).toContain('would be read as "a"');
    expect(build([positional('a'), positional('b')], { a: 'x', b: 'y' }, argv)).toEqual(['--', 'x', 'y']);
  });

  test('a distinct slot refuses a value that recurs after another', () => {
    const parameters = [positional('a'), positional('rest', { multiple: true })];
    const argv = ['run', ...slots('a'), { parameter: 'rest', distinct: true }];
    expect(build(parameters, { a: 'x', rest: ['y', 'x'] }, argv)).toContain('repeats an earlier value');
    expect(build(parameters, { a: 'x', rest: ['x', 'run'] }, argv)).toEqual(['run', 'x', 'x', 'run']);
  });

  test('an object is JSON text, or one flag for each field where the slot nests', () => {
    const env = [option('env', { type: 'object', rejects: [{ respelt: true, reason: 'it is renumbered' }] })];
    const nested = [{ parameter: 'env', nest: '.' }];
    expect(build(env, { env: { a: 'b' } })).toEqual(['run', '--env={"a":"b"}']);
    expect(build(env, { env: { a: 'b', c: { d: 2 } } }, nested)).toEqual(['--env.a=b', '--env.c.d=2']);
    expect(build(env, { env: { 'a.b': 'c' } }, nested)).toContain('field name "a.b"');
    expect(build(env, { env: {} }, nested)).toContain('at least one');
    expect(build(env, { env: { a: true } }, nested)).toContain('only text, numbers');
    expect(build(env, { env: { a: '1.10' } }, nested)).toContain('renumbered');
  });
});

describe('separators', () => {
  const parameters = [option('color', { takes: 'optional' }), positional('file')];
  const template = (always?: boolean) => [...slots('color'), { separator: '--', always }, ...slots('file')];

  test('one is sent only before a dash, or after an option that would swallow the next token', () => {
    expect(build(parameters, { color: 'red', file: 'a' }, template())).toEqual(['--color=red', 'a']);
    expect(build(parameters, { file: '-a' }, template())).toEqual(['--', '-a']);
    expect(build(parameters, { color: true, file: 'a' }, template())).toEqual(['--color', '--', 'a']);
  });

  test('one that is always sent still needs a token after it', () => {
    expect(build(parameters, { file: 'a' }, template(true))).toEqual(['--', 'a']);
    expect(build(parameters, {}, template(true))).toEqual([]);
  });
});

describe('rejects', () => {
  test.each<[Omit<Reject, 'reason'>, string[], string[] | undefined]>([
    [{}, [], undefined],
    [{ equals: ['help'] }, ['a', 'help'], ['helper']],
    [{ equals: [[]] }, [], ['a']],
    [{ pattern: '^@' }, ['@file'], ['a@b']],
    [{ equals: ['x'], at: 'first' }, ['x', 'a'], ['a', 'x']],
    [{ equals: ['x'], at: 'last' }, ['a', 'x'], ['x', 'a']],
    [{ at: 'rest' }, ['a', 'b'], ['a']],
    [{ pattern: '^\\d', respelt: true }, ['1.10'], ['42', '1.5', '12e345', '12345678901234567890']],
  ])('%j refuses %j and lets %j through', (reject, refused, sent) => {
    const tags = [option('tag', { multiple: true, rejects: [{ ...reject, reason: 'it is misread' }] })];
    expect(build(tags, { tag: refused })).toBe('This value of "tag" cannot be sent: it is misread.');
    if (sent) expect(build(tags, { tag: sent })).toEqual(['run', ...sent.map((tag) => `--tag=${tag}`)]);
  });
});

describe('fallbacks', () => {
  const dashed = [{ pattern: '^-', reason: 'it has a dash' }];
  const parameters = [positional('a', { rejects: dashed }), positional('b', { rejects: dashed }), option('n')];
  const argv: ArgvPart[] = [
    { parameter: 'a', fallback: { flag: '--a' } },
    { parameter: 'b', fallback: { flag: '--b', rejects: [{ equals: ['-'], reason: 'it is a lone dash' }] } },
    { parameter: 'n' },
  ];

  test('they are used together, and only when a value would be refused', () => {
    expect(build(parameters, { a: 'x', b: 'y' }, argv)).toEqual(['x', 'y']);
    expect(build(parameters, { a: 'x', b: '-y' }, argv)).toEqual(['--a=x', '--b=-y']);
    expect(build(parameters, { b: 'y' }, argv)).toEqual(['--b=y']);
  });

  test('a refusal names only the values that neither way can carry', () => {
    expect(build(parameters, { a: '-x', b: '-' }, argv)).toBe('This value of "b" cannot be sent: it has a dash.');
  });
});

describe('a verb that was changed after its template was written', () => {
  test('no value slides into the place of a positional that was taken away', () => {
    expect(build([positional('b')], { b: 'x' }, slots('a', 'b'))).toContain('read as "a", which is not offered');
  });

  test('an option that was taken away holds nothing up', () => {
    expect(build([positional('b')], { b: 'x' }, [...slots('a'), { separator: '--' }, ...slots('b')])).toEqual(['x']);
    expect(build([positional('b')], { b: 'x' }, [{ parameter: 'a', flag: '--a' }, ...slots('b')])).toEqual(['x']);
  });

  test('a value for a parameter that was taken away is refused, not dropped', () => {
    expect(build([], { a: 'x' }, slots('a'))).toContain('no place for it');
  });

  test('a new type or multiplicity is written as that type is', () => {
    expect(build([option('v', { type: 'integer', multiple: true })], { v: [1, 2] }, slots('v'))).toEqual(
      '-v 1 -v 2'.split(' '),
    );
    expect(build([option('all', { type: 'boolean' })], { all: true }, slots('all'))).toEqual(['--all']);
    expect(build([option('all', { takes: 'none' })], { all: 'text' }, slots('all'))).toContain('takes no value');
  });
});
