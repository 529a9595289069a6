import { buildArgv, parseInput } from '@verbport/schema-core';
import { expect, test } from 'vitest';
import { fromUsageSpec } from './from-usage-spec.js';

const SPEC = `bin shop
flag "-v --verbose" global=#true count=#true
flagset output { flag --json help="Print JSON"; }
cmd ls effect=read help="List the orders" {
  alias list
  use output
  flag --clear effect=destructive
  flag "-s --state" default=open { arg <STATE> { choices open shipped; }; }
  flag "--tag... <tag>"
  flag --color negate=--no-color
  arg "[label]" effect=write
}
cmd order subcommand_required=#true {
  cmd drop effect=destructive { arg "<ID>…"; }
  cmd secret hide=#true
}
cmd exec { arg <till>; arg "[-- WORDS]…" var=#true; }
cmd run { mount run="shop tasks"; }
`;

const catalog = await fromUsageSpec(SPEC);
const verb = (id) => catalog.verbs.find(({ path }) => path.join(' ') === id);

function argv(id, input) {
  const parsed = parseInput(verb(id), input);
  const built = parsed.ok ? buildArgv(verb(id), parsed.input) : parsed;
  return built.ok ? built.argv.join(' ') : built.faults[0].message;
}

test('commands keep their names and declared effects, and a mounted one is a gap', () => {
  expect(catalog.verbs.map(({ path, effect }) => [path.join(' '), effect])).toEqual([
    ['ls', 'read'],
    ['order drop', 'destructive'],
    ['exec', undefined],
  ]);
  expect([catalog.name, verb('ls').aliases, verb('ls').summary]).toEqual(['shop', ['list'], 'List the orders']);
  expect(catalog.gaps.map(({ path }) => path)).toEqual([['run']]);
  const raising = verb('ls').parameters.flatMap(({ name, effect }) => (effect ? `${name} ${effect}` : []));
  expect(raising).toEqual(['label write', 'clear destructive']);
});

test.each([
  ['ls', { state: 'shipped', tag: ['a', 'b'], color: false }, 'ls --state shipped --tag a --tag b --no-color'],
  ['ls', { json: true, verbose: 2 }, 'ls --json --verbose --verbose'],
  ['ls', { state: 'lost' }, expect.stringContaining('"shipped"')],
  ['order drop', { id: ['1', '2'] }, 'order drop 1 2'],
  ['exec', { till: 'one', words: ['ls', '-l'] }, 'exec one -- ls -l'],
])('%s with %j', (id, input, expected) => {
  expect(argv(id, input)).toEqual(expected);
});

test('KDL 1 is read too, and so is an included file', async () => {
  const include = (path) => ({ file: path, text: 'cmd "ship" effect="write" { arg "[id]" var=true; }' });
  const { verbs } = await fromUsageSpec('bin "shop"\ninclude file="more.kdl"', { include });
  expect(verbs).toMatchObject([{ path: ['ship'], effect: 'write', parameters: [{ name: 'id', multiple: true }] }]);
});

test.each([
  ['bin shop\ncmd a effect=reed', 'shop.kdl:2: An effect is "read", "write" or "destructive", not "reed".'],
  ['bin shop\ncmd a\ncmd "b', 'shop.kdl:3: This is not valid KDL.'],
  ['bin "shop"\ncmd "a" hide=true\ncmd "b" }', 'shop.kdl:3: This is not valid KDL.'],
  ['cmd a { use lost; }', 'shop.kdl:1: There is no flagset "lost".'],
  ['layout { pane; }', 'shop.kdl is KDL, but not a usage spec.'],
  ['include file=shop.kdl', 'Its includes lead in a circle.'],
])('%j is refused, with its line', async (text, message) => {
  const reading = fromUsageSpec(text, { file: 'shop.kdl', include: (file) => ({ file, text }) });
  await expect(reading).rejects.toMatchObject({ code: 'bad_spec', message: expect.stringContaining(message) });
});
