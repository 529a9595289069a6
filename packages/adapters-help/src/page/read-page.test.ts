import { describe, expect, test } from 'vitest';
import { plainText } from './plain-text.js';
import { readPage } from './read-page.js';

const read = (text: string) => readPage(plainText(text), []);

describe('options', () => {
  test.each([
    ['  -o, --out <file>   Where', { flags: ['-o', '--out'], placeholders: ['<file>'], join: ' ' }],
    ['  -o FILE, --out=FILE   Where', { flags: ['-o', '--out'], placeholders: ['FILE'], join: '=' }],
    ['  --out, -o   Where', { flags: ['--out', '-o'], placeholders: [] }],
    ['  --tint[=WHEN]   Where', { placeholders: ['WHEN'], isValueOptional: true }],
    ['  -c, --check, --check=quiet   Where', { isValueOptional: true }],
    ['  --mode string[="auto"]   Where', { placeholders: ['string'], isValueOptional: true }],
    ['  --size [small|large]   Where', { placeholders: ['[small|large]'], isValueOptional: false }],
    ['  --[no-]cache   Where', { flags: ['--cache', '--no-cache'] }],
    ['  --cache / --no-cache   Where', { flags: ['--cache', '--no-cache'] }],
    ['  -v, --verbose...   Where', { placeholders: [], repeats: true }],
    ['  -v|vv|vvv, --verbose   Where', { flags: ['-v', '--verbose'], placeholders: [] }],
    ['  --tag TAG [TAG ...]   Where', { placeholders: ['TAG'], repeats: true }],
    ['  --eval=...   Where', { placeholders: ['...'], repeats: false }],
    ['  --set name value   Where', { placeholders: ['name', 'value'] }],
    ['  --set <TEXT TEXT>...   Where', { placeholders: ['TEXT', 'TEXT'] }],
    ['  -1 ("one"), --single   Where', { flags: ['-1', '--single'], placeholders: [] }],
    ['  --file FILE1 FILE2...   Where', { placeholders: ['FILE1'], repeats: true }],
    ['  -S<text>   Where', { flags: ['-S'], join: '' }],
    ['  -depth int\n    \tWhere', { flags: ['-depth'], placeholders: ['int'] }],
    ['  --log <file name> Where', { placeholders: ['<file name>'] }],
    ['-W arg : Where', { flags: ['-W'], placeholders: ['arg'] }],
    ['│ *  --label  -l  TEXT  Where │', { flags: ['--label', '-l'], placeholders: ['TEXT'] }],
  ])('reads %j', (row, option) => {
    expect(read(`Options:\n${row}`).options).toMatchObject([{ ...option, description: 'Where' }]);
  });

  test('a wrapped line that starts with a flag is part of the description', () => {
    const { options } = read(
      'Options:\n  --fast    Hurry; cannot be used with\n            --slow or --idle\n  --idle    Wait',
    );
    expect(options.map(({ flags }) => flags)).toEqual([['--fast'], ['--idle']]);
  });

  test('a term that fills its column is cut at the column', () => {
    const { options } = read('Options:\n  --fast          hurry up\n  --set name file read name from the file');
    expect(options[1]).toMatchObject({ placeholders: ['name', 'file'], description: 'read name from the file' });
  });

  test('terms may be aligned to the right', () => {
    const { options } = read('OPTIONS\n\n  --a-very-long-name=<x>    One\n                     --b    Two');
    expect(options.map(({ description }) => description)).toEqual(['One', 'Two']);
  });

  test('prose, examples and patterns of flags are no options', () => {
    const text =
      'Use it well.\n--ghost is gone since last year.\n\nOptions:\n  --fast   Hurry\n  --no-OPTION   Undo\n  -NUM   Count\n\nExamples:\n  --old   was once';
    expect(read(text).options.map(({ flags }) => flags)).toEqual([['--fast']]);
  });
});

describe('commands', () => {
  const names = (text: string) =>
    read(`Usage: shop <command>\n\n${text}`).commands.map(({ name, aliases }) => [name, ...aliases].join('|'));

  test.each([
    [
      'Commands:\n  buy, b   Buy\n  sell|s   Sell\n  swap (sw)   Swap\n  give   Give [aliases: g]',
      ['buy|b', 'sell|s', 'swap|sw', 'give|g'],
    ],
    ['CORE COMMANDS\n  buy:  Buy\n\nHELP TOPICS\n  prices:  About prices', ['buy']],
    ['Commands:\n  buy    Buy what the\n         list names\n  sell   Sell', ['buy', 'sell']],
    ['Commands:\n  shop buy <item>   Buy\n  shop order list   List', ['buy', 'order list']],
    ['All commands:\n\n    buy, sell,\n    swap', ['buy', 'sell', 'swap']],
    ['Standard commands\nbuy     sell    swap\ngive', ['buy', 'sell', 'swap', 'give']],
    ['Trade with others:\n   buy   Buy\n\nKeep the books:\n   audit   Audit', ['buy', 'audit']],
    ['Commands:\n  buy   Buy\n\nWhere it keeps things:\n  linux   In the home folder', ['buy']],
    ['It can be built with the help of these commands:\n  shop build tools', []],
  ])('reads %j', (text, expected) => {
    expect(names(text)).toEqual(expected);
  });

  test('the choices of an ordinary positional are no commands', () => {
    expect(read('usage: shop [-h] {wipe,keep}\n\npositional arguments:\n  {wipe,keep}  what to do').commands).toEqual(
      [],
    );
  });
});

describe('usage', () => {
  test.each([
    ['usage: shop [-a]\n            [-b] FILE\n   or: shop -c', ['shop [-a] [-b] FILE', 'shop -c']],
    ['USAGE\n  $ shop <item>\n\nBuys things.', ['shop <item>']],
    ['Usage: /opt/bin/shop FILE\n\nshop Command-line Interface', ['shop FILE']],
    ['Usage: shop FILE\n -d, --data <d>   Data', ['shop FILE']],
    ['Usage: shop buy ITEM\n\nExample:\n\n$ shop buy pear --note "a b"', ['shop buy ITEM']],
    ['Make a new shop at <path>\n\nUsage: shop <PATH>', ['shop <PATH>']],
  ])('reads %j', (text, usage) => {
    expect(read(text).usage).toEqual(usage);
  });
});

test('the summary is the first sentence that is no banner', () => {
  expect(read('shop 1.2.3\n\nKeeps a shop, e.g. a\nsmall one. It is free.\n\nUsage: shop FILE').description).toBe(
    'Keeps a shop, e.g. a small one.',
  );
});

test.each(['[', '(<', '-a ', ' -a, ', '\t', 'Usage: ', 'a |', '{a,'])(
  'a page of many %j is read without a crash',
  (piece) => {
    expect(read(`Usage: shop FILE\n\nCommands:\n${`  ${piece.repeat(400)}\n`.repeat(20)}`).usage[0]).toBe('shop FILE');
  },
);

test("a command's name may run past the column of the descriptions", () => {
  const { commands } = read('Commands:\n  add   Add one\n  approve-all Approve them all\n  why   Explain');
  expect(commands.map(({ name }) => name)).toEqual(['add', 'approve-all', 'why']);
});

test.each([
  ['Available subcommands:\n\n[auth]\n    adduser\n\n[core]\n    check\n    migrate', ['adduser', 'check', 'migrate']],
  ['COMMANDS:\n  get          Get\n  member add   Add\n  member list  List', ['get', 'member add', 'member list']],
])('reads the commands of %j', (text, names) => {
  expect(read(text).commands.map(({ name }) => name)).toEqual(names);
});
