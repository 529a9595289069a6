import { expect, test } from 'vitest';
import { fromHelp } from '../from-help.js';
import { argvOf, paperProgram, parametersOf, pathsOf, typed, verbAt } from '../testing/paper-program.js';

const SHARED = '  -q, --quiet     Say nothing\n  -v|vv|vvv, --verbose  Say more';
const page = (usage: string, rows = '') => `Usage:\n  ${usage}\n\n${rows}Options:\n${SHARED}`;
const PAGES = {
  '--help': page('list [options] [--] [<namespace>]'),
  list: `${page('command [options] [arguments]')}

Available commands:
  buy          [b|get] Buys it
  run          Runs a command in the shop

 cart
  cart empty   Empties it

 db
  db:seed      Fills it`,
  '--help buy': page('buy [options] [--] <item>...'),
  '--help run': page('run [options] [--] <args>...', 'Arguments:\n  args   The command and arguments to run.\n\n'),
  '--help cart empty': page('cart empty [options]'),
  '--help db:seed': page('db:seed [options]'),
};

test('a program whose help is the page of its list command is read from that list', async () => {
  const catalog = await fromHelp(paperProgram(PAGES).run, { name: 'shop' });
  expect(pathsOf(catalog)).toEqual(['buy', 'run', 'cart empty', 'db:seed']);
  expect(catalog.gaps).toEqual([]);
  expect(typed(catalog, 'get -q a b')).toEqual({ verb: 'buy', quiet: true, item: ['a', 'b'] });
  expect(argvOf(verbAt(catalog, 'buy'), { item: ['-a'] })).toEqual(['buy', '--', '-a']);
});

test('an operand that is said to be a command with its arguments is code, and keeps its flags', async () => {
  const catalog = await fromHelp(paperProgram(PAGES).run, { name: 'shop' });
  expect(parametersOf(verbAt(catalog, 'run')).args).toMatchObject({ runsCommand: true });
  expect(typed(catalog, 'run -q ls -v')).toEqual({ verb: 'run', quiet: true, args: ['ls', '-v'] });
});

test('a program that is one command is never given the word "list"', async () => {
  const { run, asked } = paperProgram({ '--help': page('wipe [options] [--] <folder>') });
  expect(pathsOf(await fromHelp(run, { name: 'shop' }))).toEqual(['']);
  expect(asked).toEqual(['--help']);
});
