import { describe, expect, test } from 'vitest';
import { buildArgv } from '../argv/build-argv.js';
import type { ArgvPart, Slot } from '../argv/template.js';
import type { Parameter, Verb } from '../catalog.js';
import { parseInput } from '../input/parse-input.js';
import { asTyped } from '../input/repeats.js';
import { addToWords } from './add-to-words.js';
import { readWords } from './read-words.js';

type Spec = Partial<Parameter> & { slot?: Omit<Slot, 'parameter'> };
const DASH = { pattern: '^-', reason: 'it starts with a dash' };
const on = (flagAliases: string[] = [], more: Spec = {}): Spec => ({ type: 'boolean', flagAliases, ...more });
const text = (flagAliases: string[] = [], more: Spec = {}): Spec => ({ flagAliases, ...more });
const operand = (more: Spec = {}): Spec => ({ kind: 'positional', ...more });

// The template is written as a line: `<name>` is a slot, `--` a separator, and `--!` one that is always sent.
function verb(line: string, specs: Record<string, Spec>, more: Partial<Verb> = {}): Verb {
  const argv = line.split(' ').map((word): ArgvPart => {
    if (word.startsWith('--')) return { separator: '--', always: word === '--!' };
    const name = /^<(.*)>$/.exec(word)?.[1];
    return name ? { parameter: name, ...specs[name]?.slot } : word;
  });
  const parameters = Object.entries(specs).map(
    ([name, { slot, ...spec }]): Parameter => ({ name, type: 'string', ...spec }),
  );
  return { path: argv.filter((part) => typeof part === 'string'), summary: '', parameters, argv, ...more };
}

const parent = { dir: text([], { flag: '-C', inherited: true }), pager: on([], { flag: '-p', inherited: true }) };
const log = verb(
  '<dir> <pager> log <count> <patch> <all> <grep> <color> <verify> <verbose> <revision> --! <path>',
  {
    ...parent,
    count: text(['-n', '-'], { type: 'integer' }),
    patch: on(['-p']),
    all: on(['-a']),
    grep: text(),
    color: text([], { takes: 'optional' }),
    verify: on([], { flag: '--verify', offFlag: '--no-verify' }),
    verbose: text(['-v'], { type: 'integer', takes: 'none' }),
    revision: operand({ multiple: true, rejects: [DASH] }),
    path: operand({ multiple: true }),
  },
  { aliases: ['lg'] },
);
const region = text(['-r'], { inherited: true });
const find = verb(
  'find <path> <name> <mtime> <or> <delete> <exec>',
  {
    path: operand({ multiple: true }),
    name: text([], { flag: '-name' }),
    mtime: text([], { flag: '-mtime', rejects: [DASH] }),
    or: on([], { flag: '-o' }),
    delete: on([], { flag: '-delete' }),
    exec: text([], {
      flag: '-exec',
      multiple: true,
      runsCommand: true,
      endsWith: [';', '+'],
      slot: { list: 'spread' },
    }),
  },
  { ordered: true, mayRepeat: true },
);
const copy = verb(
  'copy <region> <label> <pair> <from> <to>',
  {
    region,
    label: text(['-l'], { multiple: true, rejects: [{ pattern: ',', reason: 'it may be split' }] }),
    pair: text([], { multiple: true, minItems: 2, maxItems: 2, slot: { list: 'spread' } }),
    from: operand({ multiple: true, required: true }),
    to: operand({ required: true }),
  },
  { shortValues: 'joined-or-equals', mayRepeat: true },
);
const tag = verb('tag <item> <names> <note> <force> <region>', {
  item: operand(),
  names: text([], { multiple: true, slot: { flag: '--names', takesNext: 'always' } }),
  note: text(['-m'], { slot: { flag: '--note', variants: [{ pattern: '^".*"$', quote: '"' }] } }),
  force: on(['-f']),
  region,
});
const verbs = [
  log,
  find,
  copy,
  tag,
  verb('stash <all>', { all: on() }),
  verb('stash show <patch> <region> <shelf>', { patch: on(['-p']), region, shelf: text([], { inherited: true }) }),
  verb(
    'run <it> -- <image> <command>',
    { it: on(), image: operand(), command: operand({ multiple: true }) },
    { operandsEndOptions: true },
  ),
  verb('pack <x> <f> <file>', { x: on(['x']), f: text(['f']), file: operand() }),
];
const read = (line: string, allowsUnlisted = false) => readWords(verbs, line.split(' '), { allowsUnlisted });

describe('words with one reading', () => {
  test.each([
    ['log -5 -pa', 'log', { count: '5', patch: true, all: true }],
    ['lg -an5 --grep=a=b', 'log', { all: true, count: '5', grep: 'a=b' }],
    ['-C src -p log -p', 'log', { dir: 'src', pager: true, patch: true }],
    ['-C log log', 'log', { dir: 'log' }],
    ['log a ^b -- c -d', 'log', { revision: ['a', '^b'], path: ['c', '-d'] }],
    ['log --color main', 'log', { color: true, revision: ['main'] }],
    ['log --no-verify -vv -v', 'log', { verify: false, verbose: 3 }],
    ['log --verify=false --all=true', 'log', { verify: false, all: true }],
    ['log --grep a --grep -1', 'log', { grep: ['a', '-1'] }],
    ['log -', 'log', { revision: ['-'] }],
    ['stash show -p', 'stash show', { patch: true }],
    ['-r eu copy a b c', 'copy', { region: 'eu', from: ['a', 'b'], to: 'c' }],
    ['copy 0 -1 -r=eu', 'copy', { from: ['0'], to: '-1', region: 'eu' }],
    ['copy -l a,b x y', 'copy', { label: ['a,b', 'a', 'b'], from: ['x'], to: 'y' }],
    ['copy --pair a 1 --pair b 2 x y', 'copy', { pair: ['a', '1', 'b', '2'], from: ['x'], to: 'y' }],
    ['find . -mtime -1 -name a -o -name b', 'find', { path: ['.'], mtime: '-1', name: ['a', 'b'], or: true }],
    ['find -exec rm -delete {} ; -delete', 'find', { exec: ['rm', '-delete', '{}', ';'], delete: true }],
    ['tag x --names=a b -f', 'tag', { item: 'x', names: ['a', 'b'], force: true }],
    ['run --it alpine ls --it --help', 'run', { it: true, image: 'alpine', command: ['ls', '--it', '--help'] }],
    ['pack xf a.tar x', 'pack', { x: true, f: 'a.tar', file: 'x' }],
  ])('%s', (line, path, input) => {
    const reading = read(line);
    expect(reading).toMatchObject({ ok: true, verb: { path: path.split(' ') } });
    expect(reading.ok && reading.input).toEqual(input);
    expect(reading.ok && parseInput(asTyped(reading.verb), reading.input).ok).toBe(true);
  });
});

describe('words that a parser could read in another way are refused, with what to write', () => {
  test.each([
    ['log --pat', 'could read --pat as --patch'],
    ['log -all', 'could read -all as --all'],
    ['log --noVerify', 'as --no-verify'],
    ['log --grep --all', 'write --grep=VALUE'],
    ['log --grep', '--grep needs a value'],
    ['log --gerp=secret', 'Unknown flag --gerp. Did you mean --grep?'],
    ['log -az', 'Unknown flag -z.'],
    ['log -n=5', 'Write -n VALUE'],
    ['log -n 010', 'leading zero'],
    ['log --all false', 'is a switch'],
    ['log --all=false', 'takes no value'],
    ['log --verify --no-verify', 'both set and turned off'],
    ['log -C src', '-C goes before "log"'],
    ['--all log', '--all goes after "log"'],
    ['--shelf a stash show', '--shelf goes after "show"'],
    ['stash --all show', 'subcommand "show"'],
    ['tag -mforce', 'Write -m VALUE'],
    ['tag --note -x', 'could be read as a flag'],
    ['tag --note "a"', 'would change it'],
    ['tag -- x', 'not known to read "--"'],
    ['tag a b', 'Too many operands. It takes: <item>'],
    ['find -exec rm {}', "ends with ';' or '+'"],
    ['find -newer x', 'Unknown flag -newer.'],
  ])('%s', (line, message) => {
    expect(read(line)).toMatchObject({ ok: false, faults: [{ message: expect.stringContaining(message) }] });
  });
});

test('words that name no verb have none, and --help asks for the help of theirs', () => {
  for (const line of ['nothing', 'stash nothing']) expect(read(line)).not.toHaveProperty('verb');
  expect(read('stash show --help')).toMatchObject({ isHelp: true, verb: { path: ['stash', 'show'] } });
});

test('an unlisted flag can be read past, but an abbreviation cannot', () => {
  expect(read('tag x --colour red -zf', true)).toMatchObject({
    input: { item: 'x', force: true },
    unlisted: ['--colour', '-z'],
  });
  expect(read('tag --forc', true).ok).toBe(false);
});

test('words that would take long to read are refused', () => {
  expect(read(`tag x ${'--zz '.repeat(51)}`, true)).toMatchObject({
    faults: [{ message: 'Too many flags are unknown.' }],
  });
  const many = Array.from({ length: 33 }, (_, at) => verb(`v${at}`, {}));
  expect(readWords(many, ['-C', ...many.flatMap(({ path }) => path)])).toMatchObject({
    faults: [{ message: expect.stringContaining('Too many of the words') }],
  });
});

test('no words make it throw', () => {
  const parts = [
    '-',
    '--',
    '=',
    ',',
    ';',
    '',
    'log',
    'find',
    'stash',
    'show',
    'copy',
    'tag',
    '-C',
    '-p',
    '-n',
    '5',
    'a',
    '--pair',
    '-exec',
    '--names',
    '\0',
    '\ud800',
    '__proto__',
  ];
  let seed = 1;
  const below = (limit: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const outcomes = new Set<boolean>();
  for (let round = 0; round < 5000; round++) {
    const word = () => Array.from({ length: 1 + Math.floor(below(4) / 3) }, () => parts[below(parts.length)]).join('');
    outcomes.add(readWords(verbs, Array.from({ length: below(7) }, word), { allowsUnlisted: round % 2 === 0 }).ok);
  }
  expect(outcomes.size).toBe(2);
});

describe('named values added to typed words', () => {
  test.each([
    [log, 'log -5 main', { grep: 'x', dir: 'src', path: ['a'] }, '-C src log --grep=x -5 main -- a'],
    [tag, 'tag x -f', { names: ['a'] }, 'tag x -f --names=a'],
  ])('go where the parser reads them', (one, line, added, expected) => {
    expect(addToWords(one, line.split(' '), added)).toEqual({ ok: true, argv: expected.split(' ') });
  });

  test('are refused where they would change what the words say', () => {
    expect(addToWords(copy, ['copy', 'a'], { to: '-l' })).toMatchObject({ ok: false });
  });
});

describe('named arguments say the same shapes', () => {
  const argvOf = (one: Verb, input: object) => {
    const parsed = parseInput(one, input);
    const built = parsed.ok ? buildArgv(one, parsed.input) : parsed;
    return built.ok ? built.argv.join(' ') : built.faults[0]?.message;
  };

  test('an option may be given twice only where the catalog cannot rule it out', () => {
    expect(argvOf(copy, { region: ['a', 'b'], pair: ['k', '1', 'l', '2'], from: 'x', to: 'y' })).toBe(
      'copy --region=a --region=b --pair=k 1 --pair=l 2 x y',
    );
    expect(argvOf(log, { grep: ['a', 'b'] })).toContain('must be a string');
  });

  test('an ordered verb keeps the order given, or points to the line', () => {
    expect(argvOf(find, { delete: true, name: 'a', path: '.' })).toBe('find . -delete -name a');
    expect(argvOf(find, { name: 'a', exec: ['wc', '{}'] })).toBe('find -name a -exec wc {} ;');
    expect(argvOf(find, { name: ['a', 'b'], or: true })).toContain('Write the whole line');
    expect(argvOf(find, { exec: ['true', ';', '-delete'] })).toContain('would end early');
  });
});
