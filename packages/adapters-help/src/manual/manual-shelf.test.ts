import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { scratchFolder } from '@verbport/test-kit';
import { expect, test } from 'vitest';
import { argvOf, catalogOf, type Pages, parametersOf, pathsOf, typed, verbAt } from '../testing/paper-program.js';

const item = (term: string, text = 'Does it.') => `.TP\n.B ${term}\n${text}\n`;
const manual = (synopsis: string, ...items: string[]) =>
  `.SH NAME\nshop \\- sell things\n.SH SYNOPSIS\n${synopsis}\n.SH OPTIONS\n${items.join('')}`;
const HELP = 'Usage: shop [options] <file>\n\n  -c    compact\n  -D    debug\n  --stat    count\n  --to <x>    where';
const MANUAL = manual(
  'shop [options] [file]',
  item('-c, --compact'),
  item('-d'),
  item('--file NAME'),
  item('--stat[=WIDTH]'),
  item('--to [<x>]'),
  item('--no-compact'),
  item('-<number>, -n <number>, --count=<number>', 'How many. --limit is a synonym of --count.'),
);

function read(pages: Pages, files: Record<string, string>, leadingArgs: string[] = []) {
  const prefix = scratchFolder({ 'bin/shop': '', ...files });
  return catalogOf(pages, { command: [join(prefix, 'bin/shop'), ...leadingArgs] });
}

test('a manual adds options and spellings, and changes no name that the help gives', async () => {
  const catalog = await read({ '--help': HELP }, { 'share/man/man1/shop.1': MANUAL });
  const [alone, both] = [verbAt(await catalogOf({ '--help': HELP }), ''), verbAt(catalog, '')];
  expect(both.parameters.slice(0, alone.parameters.length).map(({ name, flag }) => [name, flag])).toEqual(
    alone.parameters.map(({ name, flag }) => [name, flag]),
  );
  expect(typed(catalog, '--compact -d --file a b')).toEqual({ c: true, d_option: true, file_option: 'a', file: 'b' });
  expect(typed(catalog, '--no-compact --stat=80 -5 --to')).toEqual({ c: false, stat: '80', count: '5', to: true });
  expect(typed(catalog, '--limit 5')).toEqual({ count: '5' });
  expect(argvOf(both, { stat: true, compact: true })).toEqual(['-c', '--stat']);
  expect(typed(catalog, '--made-up')).toMatch(/Unknown flag/);
});

test('a compressed page is read, through a link and by MANPATH for a program on PATH', async () => {
  const prefix = scratchFolder({ 'bin/shop': '', 'docs/man1/shop.1': '.so man8/till.8\n', 'docs/man8/.keep': '' });
  writeFileSync(join(prefix, 'docs/man8/till.8.gz'), gzipSync(MANUAL));
  const withPath = async (PATH: string) => {
    const options = { command: [join(prefix, 'bin/shop')], env: { PATH, MANPATH: join(prefix, 'docs') } };
    return parametersOf(verbAt(await catalogOf({ '--help': HELP }, options), ''));
  };
  expect(await withPath(join(prefix, 'bin'))).toHaveProperty('count');
  expect(await withPath('/elsewhere')).not.toHaveProperty('count');
});

test("an interpreter's manual is not its script's", async () => {
  const catalog = read({ '--help': 'Deployed.' }, { 'man/man1/shop.1': MANUAL }, ['deploy.sh']);
  await expect(catalog).rejects.toMatchObject({ code: 'no_help' });
});

test('a program that rejects --help is read from its manual', async () => {
  const catalog = await read({}, { 'man/man1/shop.1': MANUAL });
  expect(verbAt(catalog, '').summary).toBe('sell things');
  expect(typed(catalog, '-cn 2 a')).toEqual({ compact: true, count: '2', file: 'a' });
});

test("a program with one page gains its manual's commands, and the options of a manual that one refers to", async () => {
  const page = 'Usage: shop [options] command\n\nCommands:\n  buy - Buy\n  sell - Sell\n  list - List';
  const pages = Object.fromEntries(['', 'buy ', 'sell ', 'list '].map((path) => [`${path}--help`, page]));
  const entries = [item('buy, rent (till(8))'), item('sell'), item('list', 'With --sold, only those.')];
  const catalog = await read(pages, {
    'man/man1/shop.1': manual('shop command', ...entries),
    'man/man8/till.8': manual('till', item('-y, --yes')),
  });
  expect(pathsOf(catalog)).toEqual(['buy', 'sell', 'list', 'rent']);
  expect(typed(catalog, 'rent -y a b')).toEqual({ verb: 'rent', yes: true, args: ['a', 'b'] });
  expect(typed(catalog, 'list --sold')).toEqual({ verb: 'list', sold: true });
  expect(typed(catalog, 'sell -y')).toMatch(/Unknown flag/);
});

test("in npm's style every command takes every setting, and the options of the other commands", async () => {
  const setting = (name: string, type: string) => `.SS ${name}\n.IP \\(bu\nType: ${type}\n.P\nSets it.\n`;
  const pages = {
    '--help':
      'Usage: shop <command>\n\nCommands:\n  ls    List\n  add   Add\n\nConfiguration fields: shop help 7 config',
    'ls --help': 'Usage:\nshop ls <item>\n\nOptions:\n[--long]',
    'add --help': 'Usage:\nshop add <item>\n\nOptions:\n[--exact]',
  };
  const shorthands = '.SS Shorthands\n.IP \\(bu\n-C: --prefix\n.IP \\(bu\n-s: --loglevel silent\n';
  const mixed = setting('tint', '"always" or Boolean') + setting('viewer', 'null, Boolean, or String');
  const config = `.SH NAME\nconfig\n${shorthands}${setting('prefix', 'Path')}${setting('json', 'Boolean')}${mixed}`;
  const catalog = await read(pages, { 'man/man7/config.7': config });
  expect(typed(catalog, '-C x ls --no-json -s --exact')).toEqual({
    verb: 'ls',
    prefix: 'x',
    json: false,
    s: true,
    exact: true,
  });
  expect(argvOf(verbAt(catalog, 'ls'), { json: true })).toEqual(['ls', '--json']);
  expect(typed(catalog, '--long ls a')).toEqual({ verb: 'ls', long: true, item: 'a' });
  expect(typed(catalog, '--tint always ls')).toEqual({ verb: 'ls', tint: 'always' });
  // The program would run `add` for each of these.
  expect(typed(catalog, '--tint add ls')).toMatch(/must be one of/);
  expect(typed(catalog, '--no-viewer ls add')).toMatch(/could take "ls" as its value/);
});

test('a manual that holds a table of operators gives them all, and their order is kept', async () => {
  const rows = [...'abcdefgh'].map((letter) => `  \\-${letter}blur radius    blur the image\n`).join('');
  const page = `.SH SYNOPSIS\nshop [options] file\n.SH DESCRIPTION\nImage Operators:\n${rows}`;
  const verb = verbAt(await read({}, { 'share/man/man1/shop.1': page }), '');
  expect(argvOf(verb, { hblur: '1', ablur: '2', file: 'f' })).toEqual(['-hblur', '1', '-ablur', '2', 'f']);
});

test('a manual says that operands which the help does not name are a command', async () => {
  const page = manual('shop [options] COMMAND [ARGS...]').replace('sell things', 'run a command');
  const catalog = await read({ '--help': 'Options:\n  -v    loud' }, { 'share/man/man1/shop.1': page });
  expect(parametersOf(verbAt(catalog, '')).args).toMatchObject({ runsCommand: true });
  expect(typed(catalog, '-v ls -v')).toEqual({ v: true, args: ['ls', '-v'] });
});

test("a wrapper has the options of the program that its help names, and a signal's name is a value", async () => {
  const help = "Usage: shop [OPTION]... NAME\n\nOPTIONs are the same as for 'till'.";
  const catalog = await read(
    { '--help': help },
    { 'share/man/man1/till.1': manual('till', item('-s, --signal, -SIGNAL')) },
  );
  expect(typed(catalog, '-INT a')).toEqual({ signal: 'INT', name: 'a' });
});
