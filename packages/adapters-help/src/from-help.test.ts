import { isSetupError, type Run } from '@verbport/schema-core';
import { expect, test } from 'vitest';
import { fromHelp } from './from-help.js';
import { catalogOf, failedWith, paperProgram, pathsOf, rootOf, typed, verbAt } from './testing/paper-program.js';

const ROOT = `Usage: shop <command> [options]

Commands:
  buy     Buy something
  order   Work with orders
  help    Show help
`;
const ORDER = 'Usage: shop order <command>\n\nCommands:\n  list   List orders\n';
const leaf = (path: string) => `Usage: shop ${path} [options]\n\nOptions:\n  --fast   Hurry\n`;
const SHOP = {
  '--help': ROOT,
  'buy --help': leaf('buy'),
  'order --help': ORDER,
  'order list --help': leaf('order list'),
};

test('asks only for help, and only of listed commands', async () => {
  const { run, asked } = paperProgram(SHOP);
  const catalog = await fromHelp(run, { name: 'shop' });
  expect(pathsOf(catalog)).toEqual(['buy', 'order list']);
  expect(catalog.gaps).toEqual([]);
  expect(asked.toSorted()).toEqual(Object.keys(SHOP).toSorted());
});

test('keeps the order of the help, whichever probe ends first, and runs only so many at once', async () => {
  const names = ['a', 'b', 'c', 'd', 'e', 'f'];
  const { run } = paperProgram({
    '--help': `Usage: shop <command>\n\nCommands:\n${names.map((name) => `  ${name}   Does it`).join('\n')}`,
    ...Object.fromEntries(names.map((name) => [`${name} --help`, leaf(name)])),
  });
  let [running, most] = [0, 0];
  const slow: Run = async (args) => {
    most = Math.max(most, ++running);
    await new Promise((resolve) => setTimeout(resolve, args[0] === 'a' ? 30 : 1));
    running--;
    return run(args);
  };
  expect(pathsOf(await fromHelp(slow, { name: 'shop', concurrency: 2 }))).toEqual(names);
  expect(most).toBe(2);
});

test('probes with no pager, colour or translation, and with a time limit', async () => {
  const { run } = paperProgram(SHOP);
  const seen: unknown[] = [];
  const noting: Run = (args, options) => {
    seen.push(options);
    return run(args);
  };
  await fromHelp(noting, { name: 'shop', timeoutSeconds: 3 });
  const quiet = { timeoutSeconds: 3, env: { PAGER: 'cat', NO_COLOR: '1', LC_ALL: 'C.UTF-8', BROWSER: 'false' } };
  expect(seen).toMatchObject([quiet, quiet, quiet, quiet]);
});

test('reads coloured help on stderr, with CRLF and a failing exit status', async () => {
  const stderr = '\x1b[1mUsage:\x1b[0m shop [options]\r\n\r\n  \x1b[32m--fast\x1b[0m   H\bHurry\r\n';
  const verb = verbAt(await catalogOf({ '--help': { stderr, outcome: failedWith(2) } }), '');
  expect(verb.parameters).toMatchObject([{ name: 'fast', help: 'Hurry' }]);
});

test.each([
  ['repeats its parent', ROOT, /repeats its parent/],
  ['repeats its parent after an error', `No such command.\n${ROOT.replace('Show help', 'Help')}`, /repeats its parent/],
  ['prints something else', 'Bought 3 apples in /home/pat/shop.', /only "Bought 3 apples in …"/],
  ['crashes', 'Traceback (most recent call last):\n  File "x"\nImportError: no stock', /ImportError: no stock/],
  ['prints nothing', '', /nothing/],
  [
    'is cut short',
    { stdout: leaf('buy'), outcome: { status: 'unknown', code: 'timeout', message: 'Too slow.' } },
    /slow/,
  ],
] as const)('a command that %s is a gap, and the rest is served', async (_, page, reason) => {
  const catalog = await catalogOf({ ...SHOP, 'buy --help': page });
  expect(pathsOf(catalog)).toEqual(['order list']);
  expect(catalog.gaps).toEqual([{ path: ['buy'], reason: expect.stringMatching(reason) }]);
});

test.each([
  [{ maxDepth: 1 }, /deeper than the limit of 1/],
  [{ maxCommands: 2 }, /limit of 2 commands/],
])('a command beyond the limit %o is a gap', async (limits, reason) => {
  const { gaps } = await catalogOf(SHOP, limits);
  expect(gaps).toEqual([{ path: ['order', 'list'], reason: expect.stringMatching(reason) }]);
});

test('a tree with no end stops at the limit', async () => {
  const run: Run = async (args) => ({
    outcome: { status: 'ok' },
    stdout: `Usage: shop ${args.slice(0, -1).join(' ')} [command]\n\nCommands:\n  more   Go on\n`,
    stderr: '',
  });
  expect((await fromHelp(run, { name: 'shop', maxDepth: 3 })).gaps).toMatchObject([{ path: Array(4).fill('more') }]);
});

test('a program with no help is a set-up error, and is never tried with -h', async () => {
  const { run, asked } = paperProgram({ '--help': 'Connecting…', '-h': leaf('') });
  const error = await fromHelp(run, { name: 'shop' }).catch((thrown: unknown) => thrown);
  expect(isSetupError(error) && error).toMatchObject({
    code: 'no_help',
    message: expect.stringMatching(/Connecting.*catalog/),
  });
  expect(asked).toEqual(['--help']);
});

test('uses -h where the program itself says to', async () => {
  const catalog = await catalogOf({
    '--help': "bad flag; try 'shop -h' for help",
    '-h': ORDER.replace(' order', ''),
    'list -h': leaf('list'),
  });
  expect(pathsOf(catalog)).toEqual(['list']);
});

test('-h stays a parameter where it means a host', async () => {
  const verb = await rootOf('Usage: shop [options]\n\n  -h HOST   The server\n  --help    Show help\n');
  expect(verb.parameters).toMatchObject([{ flag: '-h', type: 'string' }]);
});

test('uses a help command that the page names, where a flag might reach a script', async () => {
  const { run, asked } = paperProgram({
    '--help': `${ROOT}\nUse "shop help <command>" for more.`,
    'help buy': leaf('buy'),
  });
  expect(pathsOf(await fromHelp(run, { name: 'shop' }))).toEqual(['buy']);
  expect(asked).toEqual(['--help', 'help buy', 'help order']);
});

test('follows a pointer to the full list of options', async () => {
  const short = `${leaf('')}\nFor all options use "--help all".`;
  const catalog = await catalogOf({ '--help': short, '--help all': `${leaf('')}  --slow   Dawdle\n` });
  expect(verbAt(catalog, '').parameters.map(({ name }) => name)).toEqual(['fast', 'slow']);
});

test('never asks a shortcut or a stranger, since either may run anything', async () => {
  const help = `${ROOT}\nAlias commands:\n  ls   Alias for "order list"\n  wipe   !rm -r stock\n\nExternal commands:\n  nuke   Found on PATH\n`;
  const { run, asked } = paperProgram({ ...SHOP, '--help': help });
  const catalog = await fromHelp(run, { name: 'shop' });
  expect(asked.toSorted()).toEqual(Object.keys(SHOP).toSorted());
  expect(catalog.gaps).toMatchObject([{ path: ['nuke'] }]);
  expect(typed(catalog, 'nuke a')).toEqual({ verb: 'nuke', args: ['a'] });
  expect(typed(catalog, 'nuke --all')).toMatch(/Unknown flag/);
});

test('reports progress up to the total', async () => {
  const seen: number[][] = [];
  await catalogOf(SHOP, { onProgress: (done, found) => seen.push([done, found]) });
  expect(seen.map(([done]) => done)).toEqual([1, 2, 3, 4]);
  expect(seen.at(-1)).toEqual([4, 4]);
});

test('starts no probe after it is aborted', async () => {
  const controller = new AbortController();
  const { run, asked } = paperProgram(SHOP);
  const onProgress = () => controller.abort(new Error('Enough.'));
  await expect(fromHelp(run, { name: 'shop', signal: controller.signal, onProgress })).rejects.toThrow('Enough.');
  expect(asked).toEqual(['--help']);
});

test('a limit that would let nothing run is a set-up error', async () => {
  await expect(catalogOf(SHOP, { concurrency: 0 })).rejects.toMatchObject({ code: 'invalid_limit' });
});

test('keeps values from the environment out of the catalog', async () => {
  const help =
    'Usage: shop [options]\n\n  --user <name>   Who (default: patricia)\n  --url <url>   Signs with s3cr3t-s3cr3t\n  --size <n>   How big (default: 10)\n';
  const catalog = await catalogOf({ '--help': help }, { env: { USER: 'patricia', SHOP_TOKEN: 's3cr3t-s3cr3t' } });
  expect(JSON.stringify(catalog)).not.toMatch(/patricia|s3cr3t/);
  expect(verbAt(catalog, '').parameters[2]?.default).toBe('10');
});

test('a command whose name leaves one space before its summary is read', async () => {
  const help =
    'Usage: shop <command>\n\nCommands:\n  buy      Buy a thing\n  exchange swap one for another\n  sell     Sell';
  const pages = {
    '--help': help,
    'buy --help': leaf('buy'),
    'exchange --help': leaf('exchange'),
    'sell --help': leaf('sell'),
  };
  expect(verbAt(await catalogOf(pages), 'exchange').summary).toBe('swap one for another');
});

test('a usage line that mentions options leads to a help topic, or to a gap', async () => {
  const help = "Usage:\n shop [options]\n\n Try 'shop --help <simple|all>'";
  const all = 'Usage:\n shop [options]\n\n -p, p, --pid <PID>   by id\n  f, --forest         as a tree';
  const catalog = await catalogOf({ '--help': help, '--help all': all });
  expect(typed(catalog, 'aux -p 1 --forest')).toEqual({ args: ['aux'], pid: '1', forest: true });
  const { gaps } = await catalogOf({ '--help': 'Usage:\n shop [options]' });
  expect(gaps).toEqual([{ path: [], reason: expect.stringContaining('its options') }]);
});

test('the options of a page that serves all its commands are read on either side of a command', async () => {
  const help = 'Usage: shop [OPTIONS...] COMMAND\n\nCommands:\n  buy   Buy\n  sell  Sell\n\nOptions:\n  --now  At once';
  const catalog = await catalogOf({ '--help': help, 'buy --help': help, 'sell --help': help });
  expect(['--now sell a', 'sell a --now'].map((line) => typed(catalog, line))).toEqual(
    Array(2).fill({ verb: 'sell', now: true, args: ['a'] }),
  );
});

test('a command that the help command has no page for is served by its name', async () => {
  const help = "Usage: shop <command>\n\nCommands:\n  buy   Buy\n  test  Test\n\nSee 'shop help <command>'.";
  const catalog = await catalogOf({ '--help': help, 'help buy': leaf('buy'), 'help test': 'No results' });
  expect(pathsOf(catalog)).toEqual(['buy', 'test']);
  expect(catalog.gaps).toMatchObject([{ path: ['test'] }]);
});

test('a list of global options is kept, however long', async () => {
  const flags = Array.from({ length: 500 }, (_, index) => `      --flag-${index} string   Sets it`).join('\n');
  const help = 'Usage: shop <command>\n\nCommands:\n  buy   Buy\n\nUse "shop help flags" for to see the global flags.';
  const catalog = await catalogOf({ '--help': help, 'help flags': `Flags:\n${flags}`, 'buy --help': leaf('buy') });
  expect(verbAt(catalog, 'buy').parameters.filter(({ inherited }) => inherited)).toHaveLength(500);
});

test('a command keeps its own form beside the subcommands that its usage lines spell out', async () => {
  const catalog = await catalogOf({
    '--help': 'usage: shop [-a] <command>\n       shop report <file>\n       shop record <file>',
  });
  expect(pathsOf(catalog)).toEqual(['', 'report', 'record']);
});

test("a command's operand is no summary, though it starts at the summaries' column", async () => {
  const help = 'Usage: shop COMMAND\n\nCommands:\n  buy   Buy\n  check [SHELF]\n        Count';
  const catalog = await catalogOf({ '--help': help, 'buy --help': help, 'check --help': help });
  expect(typed(catalog, 'check a')).toEqual({ verb: 'check', shelf: 'a' });
});
