import { describe, expect, test } from 'vitest';
import { argvOf, catalogOf, parametersOf, pathsOf, typed, verbAt } from '../testing/paper-program.js';

const read = (help: string) => catalogOf({ '--help': help });
const gnu = (operands: string, ...rows: string[]) =>
  read(`Usage: shop [OPTION]... ${operands}\nRun it.\n\n  ${['--all    all', ...rows].join('\n  ')}`);

test.each([
  ['-u, -U NUM, --unified[=NUM]  context', '-uU 3', { unified: [true, '3'] }],
  ['-c, --no-create  do not', '-c', { create: false }],
  ['-k, --key=KEY  sort by', '-k a -k b', { key: ['a', 'b'] }],
  ['-n, --lines=NUM  how many', '-5', { lines: '5' }],
  ['-0 ... -9  level', '-6', { number: 6 }],
  ['-C, --context=NUM  lines\n  -NUM  same as --context=NUM', '-3', { context: '3' }],
  ['--mark=WORD  mark\n  -p, --mark=slash  a slash', '-p a', { p: true, file: ['a'] }],
  ['-0 to -9, -11  level', '-9 a', { number: 9, file: ['a'] }],
  ['-F fs    --field=fs', '-F: a', { f: ':', file: ['a'] }],
  ['-j <n>, --jobs <n> = Run in parallel', '-j4', { jobs: '4' }],
  ['-X  extra\n  -m MOD  module\n  -Xmx SIZE  heap', '-Xmx1g', { xmx: '1g' }],
  ['[-]echo    echo input', '-echo', { file: ['-echo'] }],
  ['-#, --bar  a bar', '-#', { bar: true }],
  ['-m MOD  run it (terminates option list)', '-m a --all', { m: 'a', file: ['--all'] }],
  ['-f, --file=F  archive\n Main operation mode:\n  -x, --extract  out', 'xf a', { extract: true, file: 'a' }],
])('reads the row %j', async (row, line, input) => {
  expect(typed(await gnu('[FILE]...', row), line)).toEqual(input);
});

test("a grammar's rule lists separate flags, each of which may be spelt out", async () => {
  const catalog = await read(
    'Usage: shop [ OPTIONS ] OBJECT\nwhere OPTIONS := { -s[tats] |\n    -4 | -6 | -n[et] name }',
  );
  expect(argvOf(verbAt(catalog, ''), { 6: true, object: 'link' })).toEqual(['-6', 'link']);
  expect(typed(catalog, '-stats -4 -net a link')).toEqual({ s: true, 4: true, n: 'a', object: 'link' });
});

test('options may stand in two columns', async () => {
  const rows = ['-a  first one    -b  second one', '-c  third one    -d  fourth one', '-e  fifth one    -f  last one'];
  expect(typed(await read(`Usage: shop [-options]\n  ${rows.join('\n  ')}`), '-adf')).toEqual({
    a: true,
    d: true,
    f: true,
  });
});

test("the values of a flag are not the program's subcommands", async () => {
  const catalog = await read('usage: shop [-t rsa | dsa | ecdsa]\n       shop -l\n       shop -R host');
  expect(typed(catalog, '-t dsa')).toEqual({ t: 'dsa' });
});

test('an option with two values can be given twice, and gets no `--` after it', async () => {
  const verb = verbAt(await gnu('FILTER', '--arg NAME VALUE  set it'), '');
  expect(argvOf(verb, { arg: ['a', '1', 'b', '2'], filter: 'f' }).join(' ')).toBe('--arg a 1 --arg b 2 f');
});

test('rules that include and exclude are sent in the order given', async () => {
  const verb = verbAt(await gnu('FILE', '--exclude=GLOB  leave out', '--include=GLOB  keep'), '');
  expect(argvOf(verb, { include: 'a', exclude: '*', file: 'f' })).toEqual(['--include=a', '--exclude=*', 'f']);
  expect(argvOf(verb, { exclude: '*', include: 'a', file: 'f' })).toEqual(['--exclude=*', '--include=a', 'f']);
});

test('neither `[-o option]` nor `-nnum` takes the name of its capital', async () => {
  const rows = await read('usage: shop [options]\n  -nnum  first page\n  -N  no breaks');
  expect(typed(rows, '-N -n3')).toEqual({ n: true, n_option: '3' });
  const verb = verbAt(await read('usage: shop [-O order] [-o option] host'), '');
  expect(argvOf(verb, { o: 'a', o_option: 'b', host: 'h' })).toEqual(['-O', 'a', '-o', 'b', 'h']);
});

test('a program that only has commands can be asked for its version, and for nothing else', async () => {
  const help = 'Usage: shop [--version] <command>\n\nCommands:\n  buy   Buy';
  const catalog = await catalogOf({ '--help': help, 'buy --help': 'Usage: shop buy <item>' });
  expect(typed(catalog, '--version')).toEqual({ version: true });
  expect(argvOf(verbAt(catalog, ''), { version: false })).toMatch(/no command/);
  expect(typed(catalog, 'sell buy --fast')).toBe('The words name no command.');
});

test('a program that spells its flags with one dash is asked for its version and its help that way', async () => {
  const help = 'Usage: shop [options] <command>\n\nCommands:\n  buy   Buy\n\nGlobal options:\n  -version  Which';
  const catalog = await catalogOf({ '--help': help, 'buy --help': 'Usage: shop buy <item>' });
  expect([typed(catalog, '-version'), typed(catalog, '--version')]).toEqual([{ version: true }, { version: true }]);
  expect(typed(catalog, 'buy -help')).toBe('It asks for help.');
});

test('a cobra group runs by itself if a line of its own comes before the one that leads to its commands', async () => {
  const group = (...usage: string[]) =>
    `Usage:\n  ${usage.join('\n  ')}\n\nAvailable Commands:\n  serve   Serve\n\nFlags:\n  -h, --help   help for it`;
  const pathsWith = async (...usage: string[]) => {
    const leaf = 'Usage:\n  shop serve serve [flags]';
    const pages = { '--help': group('shop [command]'), 'serve --help': group(...usage), 'serve serve --help': leaf };
    return pathsOf(await catalogOf(pages));
  };
  expect(await pathsWith('shop serve [command] [flags]', 'shop serve [command]')).toEqual(['serve', 'serve serve']);
  expect(await pathsWith('shop serve [command]')).toEqual(['serve serve']);
});

test("clap's unlisted COMMAND is code, and ends the options", async () => {
  const options = 'Options:\n      --color <WHEN>  Tint [possible values: on, off]\n  -v              Loud';
  const catalog = await catalogOf({
    '--help': `Usage: shop [OPTIONS] <COMMAND>\n\nCommands:\n  run  Run a command or script\n\n${options}`,
    'run --help': `Usage: shop run [OPTIONS] [COMMAND]\n\n${options}`,
  });
  expect(parametersOf(verbAt(catalog, 'run')).command).toMatchObject({ runsCommand: true });
  expect(typed(catalog, 'run ls -v')).toEqual({ verb: 'run', command: ['ls', '-v'] });
});

describe('an expression', () => {
  const help = `Usage: shop [-L] [path...] [expression]

Operators:
      ( EXPR )   ! EXPR   -not EXPR   EXPR1 -or EXPR2

Tests:
      -mtime N -name PATTERN -type [bcdpfls]
      -print -delete -quit
      -exec COMMAND ; -exec COMMAND {} + -ok COMMAND ;`;

  test('keeps the order of named arguments, and takes a negative number', async () => {
    const verb = verbAt(await read(help), '');
    expect(argvOf(verb, { delete: true, mtime: '-1', path: ['.'] })).toEqual(['.', '-delete', '-mtime', '-1']);
    expect(argvOf(verb, { name: '-delete' })).toMatch(/dash/);
  });

  test('hands a command on whole, as code', async () => {
    const catalog = await read(help);
    expect(parametersOf(verbAt(catalog, '')).exec).toMatchObject({ runsCommand: true });
    expect(typed(catalog, '. -not -type f -exec ls -print {} +')).toEqual({
      path: ['.'],
      not: true,
      type: 'f',
      exec: ['ls', '-print', '{}', '+'],
    });
  });
});

describe('the operands', () => {
  const runs = (verb) => verb.parameters.filter(({ runsCommand }) => runsCommand).map(({ name }) => name);

  test('COMMAND [ARG]... are code, and end the options', async () => {
    const catalog = await gnu('SECONDS COMMAND [ARG]...');
    expect(runs(verbAt(catalog, ''))).toEqual(['command', 'arg']);
    expect(typed(catalog, '5 ls --all')).toEqual({ seconds: '5', command: 'ls', arg: ['--all'] });
  });

  test.each(['[pid|cmd [args...]]', 'prog-and-args', 'utility [argument ...]'])('%s are code', async (operands) => {
    const catalog = await read(`Usage: shop [options] ${operands}\n\nRun it.\n\n  -v  Loud`);
    expect(runs(verbAt(catalog, ''))).not.toEqual([]);
    expect(Object.values(typed(catalog, '-v ls -l')).flat()).toEqual([true, 'ls', '-l']);
  });

  test("of a script that an option names are the script's own", async () => {
    const catalog = await read(
      'Usage: shop [options] <file> [args...]\n   or: shop -jar <jarfile> [args...]\n  -v  Loud',
    );
    expect(typed(catalog, '-jar a -v 1')).toEqual({ jar: 'a', file: ['-v', '1'] });
  });

  test("that follow the first in Python's `run app ...` are that app's own", async () => {
    const help = (usage: string) => `usage: shop ${usage}\n\noptions:\n  -h, --help  show this help message and exit\n`;
    const catalog = await catalogOf({
      '--help': help('[-h] {run} ...'),
      'run --help': `${help('run [-h] app ...')}  -v  Loud`,
    });
    expect(typed(catalog, 'run -v ls -v -l')).toEqual({ verb: 'run', v: true, app: ['ls', '-v', '-l'] });
  });

  const cobra = (usage: string, more = '') =>
    `Usage:\n  shop ${usage}\n\n${more}\n\nFlags:\n  -h, --help   help for it`;
  const withTwoCommands = (other: string, example: string) =>
    catalogOf({
      '--help': cobra('[command]', 'Available Commands:\n  sign   Sign\n  list   List'),
      'list --help': cobra(other),
      'sign --help': cobra('sign [flags]', `Examples:\n  ${example}`),
    });

  test.each([
    ['an example shows one', 'list KIND [flags]', 'shop sign <IMAGE NAME>', true],
    ['no usage line of the program names any', 'list [flags]', 'shop sign', true],
    ['its example has only a value and a redirection', 'list KIND [flags]', 'shop sign --unlisted x < file', false],
  ])("that cobra's usage line leaves out, when %s", async (_, other, example, areTaken) => {
    const reading = typed(await withTwoCommands(other, example), 'sign a');
    expect(reading).toEqual(areTaken ? { verb: 'sign', args: ['a'] } : expect.stringMatching(/Too many operands/));
  });

  test("may be left out of a usage line that was written in argparse's place", async () => {
    const withUsage = (usage: string) =>
      read(`usage: shop ${usage}\n\noptions:\n  -h, --help  show this help message and exit`);
    expect(typed(await withUsage('[options]'), 'a.py')).toEqual({ args: ['a.py'] });
    expect(typed(await withUsage('[-h]'), 'a.py')).toMatch(/Too many operands/);
  });

  test('are found in an example that stands in prose, and leaves out the name of the program', async () => {
    const group = (path: string, name: string) =>
      `Usage:\n  shop ${path}[command]\n\nAvailable Commands:\n  ${name}   It\n\nFlags:\n  -h, --help   help for it`;
    const catalog = await catalogOf({
      '--help': group('', 'set   Set\n  show'),
      'show --help': 'Usage:\n  shop show NAME [flags]',
      'set --help': group('set ', 'name'),
      'set name --help': 'Usage:\n  shop set name [flags]\n\nExamples:\n\nThe line\n  set name tea\nrenames it.',
    });
    expect(typed(catalog, 'set name a')).toEqual({ verb: 'set name', args: ['a'] });
  });

  test("before an unknown parser's command still leave room for its options", async () => {
    const catalog = await read('usage: shop [-o option] host [command [argument ...]]');
    expect(typed(catalog, 'a -o x ls -o y')).toEqual({ host: 'a', o: 'x', command: 'ls', argument: ['-o', 'y'] });
    const verb = verbAt(catalog, '');
    expect(argvOf(verb, { host: 'a', command: 'ls', argument: ['-l'] })).toEqual(['a', 'ls', '-l']);
    expect(argvOf(verb, { host: 'a', command: '-o' })).toMatch(/dash/);
  });

  test("cmd [arg ...] that are the program's own language are no code", async () => {
    const verb = verbAt(await read('Usage: shop [OPTIONS] [cmd [arg [arg ...]]]\n  -n <db>  Which'), '');
    expect(runs(verb)).toEqual([]);
    expect(argvOf(verb, { cmd: 'RANGE', arg: ['0', '-1'] })).toEqual(['RANGE', '0', '-1']);
  });

  test('<command> [<args>] of a program whose commands were not found hide no flag', async () => {
    expect(typed(await read('Usage: shop [options] <command> [<args>]\n  -v  Loud'), 'x --force')).toMatch(/Unknown/);
  });

  test('may not be negative numbers to a parser that takes them for flags', async () => {
    expect(argvOf(verbAt(await read('Usage:\n\n$ shop <n>'), ''), { n: '-5' })).toMatch(/dash/);
  });

  test('may be negative numbers, unless a flag is spelt so', async () => {
    const verb = verbAt(await read('Usage: shop [options] <n>\n  -4  Old'), '');
    expect(argvOf(verb, { n: '-1.5' })).toEqual(['-1.5']);
    expect([argvOf(verb, { n: '-4' }), argvOf(verb, { n: '-1x' })]).toEqual(
      Array(2).fill(expect.stringMatching(/dash/)),
    );
  });
});

test.each([
  ['  -Idirectory  look there\n  -a  all\n  -b  both', '-Ilib', { i: 'lib' }],
  ['  -a  all (also --every)', '--every', { a: true }],
  ['  -a  all\n\nMore:\n    --depth=N: how deep', '--depth=2', { depth: '2' }],
  ['Options:\n  -abefH or -o name', '-eH -o a', { e: true, h: true, o: 'a' }],
  ['  -a  all\n  -[mM]module  load it', '-Mjson', { m_upper: 'json' }],
  ['  -a  all\n\n  NUM1 -eq NUM2   they are equal', '-eq', { eq: true }],
  ['  -a  all\n  -c++  as C++', '-c++', { c: true }],
  ['  -a  all\n [-D, --data=]DIR  where', '-D x', { data: 'x' }],
  ['--out <file>      (-o)\n        Where to write.', '-o x', { out: 'x' }],
  ['  -A|-B  --format={a|b}  Style', '-A --format=b', { a: true, format: 'b' }],
  ['More: [-[abc]] [-[XYZ][name]]', '-b -Ymain', { b: true, y: 'main' }],
  ['  -o FILE    --out=FILE\n             --toc\n             --depth=N', '--toc --depth=2', { toc: true, depth: '2' }],
])("reads an unknown parser's rows %j", async (rows, line, input) => {
  expect(typed(await read(`Usage: shop [options]\n\n${rows}`), line)).toEqual(input);
});

test('letters that a mode takes away are its value', async () => {
  const catalog = await gnu('MODE FILE', "\nEach MODE is of the form '[ugoa]*([-+=]([rwx]*))+'.");
  expect(typed(catalog, '-wx a')).toEqual({ mode: '-wx', file: 'a' });
  expect(typed(catalog, '-q a')).toMatch(/Unknown flag/);
});
