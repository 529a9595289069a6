import { sendInput } from '@verbport/round-trip';
import { buildArgv, type JsonObject, type Parameter } from '@verbport/schema-core';
import { describe, expect, test } from 'vitest';
import { fromYargs } from '../from-yargs.js';
import { type Declaration, subjectOf } from '../testing/subject.js';
import { createParser, VERSIONS } from '../testing/versions.js';

/** `needs quotes` is delivered where the parser strips quotes from positionals, and refused elsewhere. */
type Fate = 'delivered' | 'refused' | 'needs quotes';

const TEXT = { type: 'string' };
const TEXTS = { type: 'string', array: true };
const ON = { type: 'boolean', default: true };
const DASHED = ['-x', '-', '--', '---', '---=', '- item', '--help', '-1e3'];
const QUOTED = ['"q"', '"a" and "b"', "'q'"];

const option = (declared: object, settings = {}): Declaration => ({ options: { it: declared }, settings });
const signature = (text: string, rest: Declaration = {}): Declaration => ({
  signature: text,
  positionals: { it: TEXT, ...(text.includes('first') && { first: TEXT }) },
  ...rest,
});
const each = (...values: JsonObject[string][]) => values.map((it) => ({ it }));

const TRAPS: [string, Declaration, JsonObject[], Fate][] = [
  ['a text option that looks like a flag or a quotation', option(TEXT), each(...DASHED, ...QUOTED), 'delivered'],
  [
    'the same, where a value is demanded',
    option({ ...TEXT, requiresArg: true }),
    each('k', '-x', ...QUOTED),
    'delivered',
  ],
  ['an option with only a short name', { options: { m: TEXT } }, [{ m: '-x' }], 'delivered'],
  ['untyped text that would be respelt', option({}), each('1.10', '1e3', '0x10', '-0'), 'refused'],
  ['untyped text that keeps its spelling', option({}), each('42', '1.5', '007', '12e345', 'true'), 'delivered'],
  ['an untyped choice that looks like a number', option({ choices: ['1.10', '2'] }), each('1.10', '2'), 'refused'],
  ['a number with an exponent', option({ type: 'number' }), each(-1e-7, 1e21), 'delivered'],
  ['false for a switch that is on', option(ON), each(false), 'delivered'],
  ['the same, without negation', option(ON, { 'boolean-negation': false }), each(false), 'delivered'],
  ['the bare flag of an untyped option with a default', option({ default: false }), each(true), 'refused'],
  [
    'a positional "false" beside a switch',
    signature('[it]', { options: { force: ON } }),
    [{ it: 'false', force: true }],
    'delivered',
  ],
  [
    'a switch whose name starts with no-',
    { options: { 'no-git': { type: 'boolean' } } },
    [{ no_git: true }],
    'delivered',
  ],
  [
    'a dashed name without camel case',
    { options: { 'dry-run': { type: 'boolean' } }, settings: { 'camel-case-expansion': false } },
    [{ dryRun: true }],
    'delivered',
  ],
  ['an object', option({ default: {} }), each({ a: 'b' }, { a: { b: 2 } }), 'delivered'],
  [
    'an object with a dotted name or a respelt field',
    option({ default: {} }),
    each({ 'a.b': 'c' }, { a: '1.10' }),
    'refused',
  ],
  [
    'a list beside a positional',
    signature('[it]', { options: { ids: TEXTS } }),
    [{ it: 'k', ids: ['x'] }],
    'delivered',
  ],
  ["a parent's list", { rootOptions: { it: TEXTS } }, each(['a']), 'delivered'],
  ['a list with a dash or an empty element', option(TEXTS), each(['a', '-x'], ['a', '']), 'delivered'],
  ['a list that is not greedy', option(TEXTS, { 'greedy-arrays': false }), each(['a', 'b']), 'delivered'],
  ['a list of one token at a time', option({ ...TEXTS, nargs: 1 }), each(['a', 'b']), 'delivered'],
  [
    'a list whose flag does not repeat',
    option(TEXTS, { 'duplicate-arguments-array': false }),
    each(['a', 'b']),
    'delivered',
  ],
  ['an empty list over a default', option({ ...TEXTS, default: ['d'] }), each([]), 'refused'],
  ['an empty list over a default that is not shown', option({ ...TEXTS, default: ['/opt/d'] }), each([]), 'refused'],
  ['an untyped list that would be respelt', option({ array: true }), each(['1.10']), 'refused'],
  ['a count', option({ type: 'count' }), each(0, 3), 'delivered'],
  ['a pair', option({ ...TEXT, nargs: 2 }), each(['a', 'b'], ['-x', 'b']), 'delivered'],
  ['a pair whose second has a dash', option({ ...TEXT, nargs: 2 }), each(['a', '-x']), 'needs quotes'],
  ['a required positional', signature('<it>'), each('k', '-5', '1.10', ...QUOTED), 'delivered'],
  ['a required positional that is a flag or "help"', signature('<it>'), each(...DASHED, 'help'), 'needs quotes'],
  ['"help" before another positional', signature('<first> <it>'), [{ first: 'help', it: 'k' }], 'delivered'],
  ['an optional positional of any kind', signature('[it]'), each(...DASHED, ...QUOTED, 'help'), 'delivered'],
  ['an untyped positional that would be respelt', { signature: '<it>' }, each('1.10'), 'refused'],
  ['a positional after a skipped one', signature('[first] [it]'), each('k'), 'delivered'],
  ['the same, in a strict parser', signature('[first] [it]', { isStrict: true }), each('k'), 'delivered'],
  ['an optional variadic with a dash', signature('[it..]'), each(['k', '-x']), 'delivered'],
  ['a required variadic with a dash', signature('<it..>'), each(['k', '-x']), 'needs quotes'],
  [
    'a variadic after a required positional',
    signature('<first> [it..]'),
    [{ first: 'k', it: ['f', 'g'] }],
    'delivered',
  ],
  [
    'an optional positional that names a subcommand',
    signature('[it]', { hasChild: true }),
    each('list', 'ls'),
    'delivered',
  ],
  [
    "a default command's positional that names a sibling",
    signature('<it>', { place: 'default' }),
    each('list', 'ls'),
    'needs quotes',
  ],
  ['a respelt number after --', { settings: { 'populate--': true } }, [{ passthrough: ['1.10'] }], 'refused'],
  ['a flag after --', { settings: { 'populate--': true } }, [{ passthrough: ['--help'] }], 'delivered'],
  [
    'undeclared positionals with a dash',
    { place: 'root', usage: '$0 <file...>' },
    [{ args: ['a', '-x', 'help'] }],
    'delivered',
  ],
  [
    'undeclared positionals where parsing halts at the first',
    { place: 'root', usage: '$0 <file...>', ...option(TEXT, { 'halt-at-non-option': true }) },
    [{ args: ['a', '-x'], it: 'k' }],
    'delivered',
  ],
  [
    'an option of a command at whose name parsing halts',
    { ...option(TEXT, { 'halt-at-non-option': true }), hasOwnSettings: true },
    each('k'),
    'refused',
  ],
  [
    "a parent's option that is not global",
    { rootOptions: { it: { ...TEXT, global: false } }, isStrict: true },
    each('k'),
    'refused',
  ],
  [
    'an option that the built-in version switch takes',
    { options: { version: TEXT } },
    [{ version: '1.2.3' }],
    'refused',
  ],
  ['a positional that the built-in version switch takes', { signature: '<version>' }, [{ version: 'next' }], 'refused'],
];

describe.each(VERSIONS)('yargs %s', (version) => {
  const stripsQuotes = version === '16' || version === '17.0';

  test.each(TRAPS)('%s', async (_title, declaration, inputs, fate) => {
    const subject = await subjectOf(version, declaration);
    const result = fate === 'needs quotes' ? (stripsQuotes ? 'delivered' : 'refused') : fate;
    for (const input of inputs)
      expect({ input, ...(await sendInput(subject, input)) }).toMatchObject({ input, result });
  });

  test.each<[string, Declaration, Partial<Parameter>, JsonObject[string], string]>([
    ['a repeated option', option(TEXT), { multiple: true }, ['a', '-b'], 'delivered'],
    [
      'repeated numbers',
      option({}),
      { multiple: true, type: 'number' },
      [5, 1],
      version === '18' ? 'delivered' : 'refused',
    ],
    [
      'a flag that does not repeat',
      option(TEXT, { 'duplicate-arguments-array': false }),
      { multiple: true },
      ['a', 'b'],
      'refused',
    ],
    ['a positional', signature('<it>'), { multiple: true }, ['a', 'b'], 'refused'],
    ['an object', option({}), { type: 'object' }, { a: 'b' }, 'delivered'],
    ['a switch', option({}), { type: 'boolean' }, true, 'delivered'],
  ])("an operator's override of %s is delivered or refused", async (_title, declaration, change, it, result) => {
    const subject = await subjectOf(version, declaration);
    const verb = { ...subject.verb, parameters: subject.verb.parameters.map((each) => ({ ...each, ...change })) };
    expect(await sendInput({ ...subject, verb }, { it })).toMatchObject({ result });
  });

  test('a switch named no-x also turns x off, as it does for a person, and is not offered beside x', async () => {
    const options = { 'no-push': { type: 'boolean' }, push: { ...ON, hidden: true }, 'no-tag': {}, tag: ON };
    const parser = createParser(version).options(options).strict();
    const verb = (await fromYargs(parser)).verbs[0] ?? expect.fail('no verb');
    expect(verb.parameters.map(({ name }) => name)).toEqual(['no_push', 'tag']);
    const built = buildArgv(verb, { no_push: true, tag: false });
    expect(parser.parse(built.ok && built.argv)).toMatchObject({ noPush: true, push: false, tag: false });
  });

  test('plain values are written as a person would write them', async () => {
    const { verb } = await subjectOf(version, signature('<first> [it]', { options: { note: TEXT, color: ON } }));
    const built = buildArgv(verb, { note: 'a b', color: false, it: 'y', first: 'x' });
    expect(built).toEqual({ ok: true, argv: ['run', 'x', 'y', '--note=a b', '--no-color'] });
  });
});
