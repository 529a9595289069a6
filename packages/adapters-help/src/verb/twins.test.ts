import { expect, test } from 'vitest';
import { argvOf, catalogOf, typed, verbAt } from '../testing/paper-program.js';

const list = (path: string, ...names: string[]) =>
  `Usage: shop ${path}<command>\n\nCommands:\n${names.map((name) => `  ${name.padEnd(8)}Does it`).join('\n')}`;
const leaf = (path: string, about: string, aliases = '') =>
  `Usage: shop ${path} [options] ID\n\n${about}\n\n${aliases && `Aliases:\n  ${aliases}\n\n`}Options:\n  --force  Insist`;
const twinsIn = async (pages: Record<string, string>) =>
  (await catalogOf(pages)).verbs.flatMap(({ path, twinOf }) =>
    twinOf ? `${path.join(' ')} = ${twinOf.join(' ')}` : [],
  );

test('paths that list each other, or that differ only in their group, are twins of the longer', async () => {
  expect(
    await twinsIn({
      '--help': list('', 'ps', 'rm', 'box', 'bag'),
      'box --help': list('box ', 'ls', 'rm'),
      'bag --help': list('bag ', 'rm'),
      'ps --help': leaf('ps', 'List the boxes', 'shop box ls, shop ps'),
      'box ls --help': leaf('box ls', 'List the boxes', 'shop box ls, shop ps'),
      'rm --help': leaf('rm', 'Remove a box'),
      'box rm --help': leaf('box rm', 'Remove a box'),
      'bag rm --help': leaf('bag rm', 'Remove a bag'),
    }),
  ).toEqual(['ps = box ls', 'rm = box rm']);
});

test("a command that prints another's page is its twin, and a short alias names no other verb", async () => {
  const add = leaf('add', 'Add a box', 'a');
  expect(await twinsIn({ '--help': list('', 'add', 'put'), 'add --help': add, 'put --help': add })).toEqual([
    'put = add',
  ]);
});

test('a command takes the options of one that its usage or its text names', async () => {
  const catalog = await catalogOf({
    '--help': list('', 'plan', 'apply', 'test', 'show'),
    'plan --help': leaf('plan', 'Plan it'),
    'apply --help': 'Usage: shop apply\n\nIt accepts all options of the shop plan command.',
    'test --help': 'Usage: shop test [plan flags]',
    'show --help': 'Usage: shop show [options]\n\nShows what shop plan made.',
  });
  expect(['apply', 'test', 'show'].map((verb) => typed(catalog, `${verb} --force`))).toEqual([
    { verb: 'apply', force: true },
    { verb: 'test', force: true },
    expect.stringMatching(/Unknown flag/),
  ]);
});

test('with no command, a program is a twin of the one that it says it runs, and takes no operand', async () => {
  const help = (usage: string) => `usage: shop ${usage}\n\noptions:\n  -h, --help  show this help message and exit\n`;
  const catalog = await catalogOf({
    '--help': `${help('[-h] {buy} ...')}\nsubcommands:\n  what to do (by default buy)\n\n  {buy}\n    buy  Buy`,
    'buy --help': `${help('buy [-h] [-n N] [item]')}  -n N        how many`,
  });
  expect(verbAt(catalog, '').twinOf).toEqual(['buy']);
  expect(typed(catalog, '-n 2')).toEqual({ n: '2' });
  expect(argvOf(verbAt(catalog, ''), { n: '2' })).toEqual(['buy', '-n', '2']);
  expect(typed(catalog, 'hidden')).toBe('The words name no command.');
});
