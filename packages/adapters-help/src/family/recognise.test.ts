import { describe, expect, test } from 'vitest';
import { argvOf, catalogOf, parametersOf, pathsOf, rootOf, verbAt } from '../testing/paper-program.js';

describe('cobra', async () => {
  const catalog = await catalogOf({
    '--help': `Usage:
  shop [command]

Available Commands:
  order       Show an order

Flags:
  -h, --help             help for shop
      --profile string   whose shop (default "/home/pat/.shop")
`,
    'order --help': `Usage:
  shop order ID [flags]
  shop order [command]

Examples:
  shop order 7 --owner pat --owner sam

Available Commands:
  remove      Remove an order

Flags:
  -f, --force --owner      only with --owner
      --cache              use the cache (default true)
  -n, --count int          how many (default 3)
      --note stringArray   notes
      --owner login        whose it is
      --tag strings        tags
      --wait string[="all"]   wait for it

Global Flags:
      --profile string   whose shop (default "/home/pat/.shop")
`,
    'order remove --help':
      'Usage:\n  shop order remove [flags]\n\nAliases:\n  remove, rm\n\nFlags:\n  -h, --help   help for remove\n',
  });
  const order = verbAt(catalog, 'order');

  test('reads types, defaults, aliases and inherited flags', () => {
    expect(pathsOf(catalog)).toEqual(['order', 'order remove']);
    expect(verbAt(catalog, 'order remove').aliases).toEqual(['rm']);
    expect(parametersOf(order)).toMatchObject({
      count: { type: 'integer', default: 3, flagAliases: ['-n'] },
      owner: { multiple: true },
      profile: { inherited: true },
    });
    expect(JSON.stringify(catalog)).not.toContain('/home/pat');
  });

  test.each([
    [{ tag: ['a,b', 'c', ''] }, ['--tag="a,b"', '--tag=c', '--tag=""']],
    [{ note: ['a,"b"'] }, ['--note=a,"b"']],
    [{ cache: false }, ['--cache=false']],
    [{ wait: true }, ['--wait', '--']],
    [{ wait: 'one' }, ['--wait=one']],
  ])('sends %j as %j', (input, tokens) => {
    expect(argvOf(order, { id: '7', ...input })).toEqual(['order', ...tokens, '7']);
  });

  test.each([
    [{ tag: ['say "hi"'] }],
    [{ owner: ['pat,sam'] }],
    [{ owner: [''] }],
    [{ id: 'remove' }],
    [{ id: 'rm' }],
    [{ id: 'help' }],
  ])('refuses %j', (input) => {
    expect(argvOf(order, { id: '7', ...input })).toMatch(/cannot be sent/);
  });

  test('takes global flags from completion where the help only points to them', async () => {
    const pointer = '\nUse "shop options" for a list of global command-line options.';
    const found = await catalogOf({
      '--help': `Commands:\n  get   Get it\n\nUsage:\n  shop [flags] [options]\n${pointer}`,
      'get --help': `Options:\n    -w, --watch=false:\n\tWatch it.\n\n    --limit=500:\n\tHow many.\n\nUsage:\n  shop get NAME [-- ARGS...]\n${pointer}`,
      '__complete -': '--zone\tWhere to look\n-z\tWhere to look\n--loud\tSay more\n:4',
      '--help --zone': 'flag needs an argument: --zone',
      '--help --loud': 'Usage:\n  shop [flags]',
    });
    const input = { name: 'a', args: ['-x'], watch: true, limit: 2, '-z': 'b', loud: true };
    expect(argvOf(verbAt(found, 'get'), input)).toEqual([
      'get',
      '--watch',
      '--limit=2',
      '--zone=b',
      '--loud',
      'a',
      '--',
      '-x',
    ]);
  });
});

describe('argparse', async () => {
  const HELP = '  -h, --help            show this help message and exit';
  const catalog = await catalogOf({
    '--help': `usage: shop [-h] [--zones Z [Z ...]] [--log [FILE]] {put,p,run} ...

positional arguments:
  {put,p,run}
    put (p)             store it
    run                 run a program

options:
${HELP}
  --zones Z [Z ...]     where
  --log [FILE]          keep a log
`,
    'put --help': `usage: shop put [-h] --size {small,large} [--tag TAG [TAG ...]] [-x X]
                key

positional arguments:
  key                   where it goes

options:
${HELP}
  --size {small,large}
  --tag TAG [TAG ...]   tags
  -x X                  an extra
`,
    'run --help': `usage: shop run [-h] program ...\n\npositional arguments:\n  program\n  rest\n\noptions:\n${HELP}\n`,
  });
  const put = verbAt(catalog, 'put');

  test('reads aliases, choices and what is required', () => {
    expect(put).toMatchObject({ aliases: ['p'], summary: 'store it' });
    expect(parametersOf(put)).toMatchObject({
      key: { required: true, help: 'where it goes' },
      size: { required: true, choices: ['small', 'large'] },
    });
  });

  test("puts the parent's options first, and ends an open list before the positional", () => {
    const input = { log: 'a', size: 'small', tag: ['b', 'c'], key: 'k' };
    expect(argvOf(put, input)).toEqual(['--log=a', 'put', '--size=small', '--tag', 'b', 'c', '--', 'k']);
    expect(argvOf(put, { size: 'small', x: '-v', key: 'k' })).toContain('-x=-v');
  });

  test.each([[{ key: '--' }], [{ x: '--' }], [{ tag: ['-v'] }], [{ log: true }], [{ zones: ['a'] }]])(
    'refuses %j',
    (input) => {
      expect(argvOf(put, { size: 'small', key: 'k', ...input })).toMatch(/cannot be sent/);
    },
  );

  test('a remainder is a list of its own, and smuggles no flag', () => {
    expect(argvOf(verbAt(catalog, 'run'), { program: 'a', rest: ['b'] })).toEqual(['run', 'a', 'b']);
    expect(argvOf(verbAt(catalog, 'run'), { program: 'a', rest: ['--log'] })).toMatch(/dash/);
  });
});

describe('clap', () => {
  const help = `Usage: shop [OPTIONS] [NAME] [-- <ARGS>...]

Options:
  -v, --verbose...
          Say more

      --aisle [<AISLE>]
          Where

      --token <TOKEN>
          Who [env: SHOP_TOKEN=hunter2] [default: hunter2]

      --size <SIZE>
          How big

          Possible values:
          - small: Fits a bag
          - large

  -h, --help
          Print help (see a summary with '-h')
`;

  test('reads counts and choices, and keeps nothing from the environment', async () => {
    const verb = await rootOf(help);
    expect(parametersOf(verb)).toMatchObject({
      size: { choices: ['small', 'large'], help: 'How big' },
      token: { secret: true },
    });
    expect(JSON.stringify(verb)).not.toContain('hunter2');
    expect(argvOf(verb, { verbose: 2 })).toEqual(['--verbose', '--verbose']);
  });

  test('a bare flag never stands before a positional that it would swallow', async () => {
    expect(argvOf(await rootOf(help), { aisle: true, name: 'a', args: ['-x'] })).toEqual(['a', '--aisle', '--', '-x']);
  });
});

describe('click and typer', () => {
  test('reads a box', async () => {
    const verb = await rootOf(` Usage: shop [OPTIONS] KEY

 Store a thing.

╭─ Arguments ─────────────────────────────────────────────────────────╮
│ *    key      INTEGER  Where. [required]                            │
╰─────────────────────────────────────────────────────────────────────╯
╭─ Options ───────────────────────────────────────────────────────────╮
│    --cache  --no-cache                 Use it. [default: cache]     │
│ *  --size   -s          [small|large]  How big.                     │
│                                        [required]                   │
│    --help                              Show this message and exit.  │
╰─────────────────────────────────────────────────────────────────────╯`);
    expect(verb.summary).toBe('Store a thing.');
    expect(parametersOf(verb)).toMatchObject({
      key: { type: 'integer', help: 'Where.' },
      cache: { offFlag: '--no-cache', default: true },
      size: { choices: ['small', 'large'], required: true, flagAliases: ['-s'] },
    });
  });

  test('a command behind a positional is not asked, since its name would be that positional', async () => {
    const help =
      'Usage: shop [OPTIONS] FILE COMMAND [ARGS]...\n\nOptions:\n  --help  Show this message and exit.\n\nCommands:\n  put  Store\n';
    await expect(catalogOf({ '--help': help })).rejects.toThrow(/positional FILE/);
  });
});

test('getopt attaches optional values, and shields positionals', async () => {
  const verb = await rootOf(`Usage: shop [OPTION]... FILES
Count stock.

      --color[=WHEN]   tint it
  -u[N]                lines around
  -s, --no-messages    say nothing
  -X                   the one
  -x                   the other
`);
  expect(argvOf(verb, { color: 'never', u: 3, messages: false, x_upper: true, files: ['-a', 'b'] })).toEqual([
    '--color=never',
    '-u3',
    '--no-messages',
    '-X',
    '--',
    '-a',
    'b',
  ]);
});

test("Go's flag joins with =, and takes positionals that its help does not name", async () => {
  const verb = await rootOf('Usage of shop:\n  -cache\n    \tuse it (default true)\n  -limit int\n    \thow many\n');
  expect(argvOf(verb, { cache: false, limit: -1, args: ['-a'] })).toEqual(['-cache=false', '-limit=-1', '--', '-a']);
});

test('where help hides which options take values, either is possible, and options go last', async () => {
  const verb = await rootOf('  Usage\n    $ shop <item>\n\n  Options\n    --loud, -l  Shout\n    --name      Who\n');
  expect(argvOf(verb, { item: 'a', loud: true, name: 'b' })).toEqual(['a', '--loud', '--name=b']);
  expect(argvOf(verb, { item: 'a', name: '007' })).toMatch(/number/);
  expect(argvOf(verb, { item: 'a', name: '12345678901234567890' })).toMatch(/number/);
});

test("npm's style takes arity from its brackets and help from its rows", async () => {
  const verb = await rootOf(
    'Usage:\nshop [<item> ...]\n\nOptions:\n[-S|--save|--no-save] [--omit <kind> [--omit <kind> ...]]\n\n  --omit\n    What to skip\n',
  );
  expect(parametersOf(verb).omit).toMatchObject({ multiple: true, help: 'What to skip' });
  expect(argvOf(verb, { item: ['a'], save: false, omit: ['b'] })).toEqual(['a', '--no-save', '--omit', 'b']);
});

test('clipanion is read from its list where a command hands its line on', async () => {
  const catalog = await catalogOf({
    '--help': `Shop - 1.0

  $ shop <command>

Order-related commands

  shop order [-q,--quiet] [--by #0] ...
    place an order

  shop order drop <id>
    drop an order

You can also print more details about any of these commands by calling them with help.`,
  });
  expect(argvOf(verbAt(catalog, 'order'), { by: 'x', args: ['a'] })).toEqual(['order', '--by=x', 'a']);
  expect(argvOf(verbAt(catalog, 'order'), { args: ['drop', '7'] })).toMatch(/subcommand/);
  expect(argvOf(verbAt(catalog, 'order drop'), { id: '7' })).toEqual(['order', 'drop', '7']);
});

describe('an unknown parser', () => {
  const help =
    'usage: shop [-abc] [-n count] [options] <item>\n\n  --label <text>   A label\n  --size=<n>       A size\n';

  test('gets values as its help shows them', async () => {
    const input = { label: 'a b', size: 2, b: true, n: 3, item: 'x' };
    expect(argvOf(await rootOf(help), input)).toEqual(['--label', 'a b', '--size=2', '-b', '-n', '3', 'x']);
  });

  test.each([[{ item: '-x' }], [{ item: '-' }], [{ label: '--size' }], [{ size: '' }]])(
    'is never sent %j',
    async (input) => {
      expect(argvOf(await rootOf(help), { item: 'x', ...input })).toMatch(/cannot be sent/);
    },
  );

  test('takes words in braces as the choices of a positional', async () => {
    const verb = await rootOf('Usage: shop {open|close}');
    expect(verb.parameters).toMatchObject([{ name: 'choice', required: true, choices: ['open', 'close'] }]);
  });

  test('has the subcommands that its usage lines spell out, without running them', async () => {
    const catalog = await catalogOf({
      '--help': 'Usage:\n  shop add <item> [--fast]\n  shop remove <item>\n\nOptions:\n  -q   Quiet\n',
    });
    expect(pathsOf(catalog)).toEqual(['add', 'remove']);
    expect(argvOf(verbAt(catalog, 'add'), { item: 'x', fast: true, q: true })).toEqual(['add', 'x', '--fast', '-q']);
  });
});

test("urfave/cli gets the root's options before the command, and lists that it would split are refused", async () => {
  const help = '   --help, -h  show help\n';
  const catalog = await catalogOf({
    '--help': `NAME:\n   shop - keep a shop\n\nUSAGE:\n   shop [global options] command [command options]\n\nCOMMANDS:\n   put, p  store it\n\nGLOBAL OPTIONS:\n   --zone value, -z value  where\n${help}`,
    'put --help': `NAME:\n   shop put - store it\n\nUSAGE:\n   shop put [command options] [arguments...]\n\nOPTIONS:\n   --tag value [ --tag value ]  tags\n${help}`,
  });
  const put = verbAt(catalog, 'put');
  expect(argvOf(put, { zone: 'z', tag: ['a', 'b'], arguments: ['-x'] })).toEqual([
    '--zone=z',
    'put',
    '--tag=a',
    '--tag=b',
    '--',
    '-x',
  ]);
  expect(argvOf(put, { tag: ['a,b'] })).toMatch(/comma/);
});
