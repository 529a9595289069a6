import { spawnSync } from 'node:child_process';
import { programSource } from '@verbport/runner';
import { describe, expect, it } from 'vitest';
import { notesService } from '../../testing/notes.js';

const onPosix = it.skipIf(process.platform === 'win32');

describe('one refusal refuses the whole line, and says what to write', () => {
  it.each([
    ['notes say $HOME', 'unsupported_syntax', 'A variable'],
    ['drop x --token k', 'unknown_command', 'If you mean "notes drop", write that in full'],
    ['notes sya x', 'unknown_command', 'Unknown command'],
    ['notes say | sh', 'unknown_command', 'can also follow a |: head, tail'],
    ['notes say | xargs rm', 'unknown_command', 'give the command a glob'],
    ['notes say $?', 'unsupported_syntax', 'A variable'],
    ['echo *', 'unsafe_value', 'Start the pattern with ./'],
    ['echo n*', 'denied', 'may see none'],
    ['echo x > x', 'denied', '"redirects"'],
    ["echo -e '\\x41'", 'invalid_arguments', 'Use printf'],
    ['sleep long', 'invalid_arguments', 'seconds'],
    ['grep a b', 'unknown_command', 'can only follow a |'],
    ['notes say --lod', 'invalid_arguments', 'Did you mean --loud?'],
    ['notes link --nonsense', 'denied', 'deny: "notes link"'],
    ['notes say -l 1 -l 9 -l 1', 'denied', 'must be one of'],
    ['notes where | notes say -l 1', 'denied', 'allowStdin'],
    ['notes say -l 1 <<< x', 'denied', 'allowStdin'],
    ['notes where > x', 'denied', '"redirects"'],
    ['cd .. && notes where', 'denied', '"roots"'],
    ['notes where ../*', 'denied', 'A glob may list only'],
    ['notes where *rf', 'unsafe_value', 'Start the pattern with ./'],
  ])('%s', async (rest, code, advice) => {
    const settings = {
      deny: ['notes link'],
      constraints: [{ select: 'notes say --level', oneOf: ['1'], optional: true }],
    };
    const { run, ran } = notesService(settings, { files: { '-rf': '' } });
    expect(await run(`notes make x; ${rest}`)).toMatchObject({
      status: 'refused',
      code,
      text: expect.stringContaining(advice),
    });
    expect(ran()).toEqual([]);
  });
});

it('runs no line that has no served command', async () => {
  const { run, folder } = notesService({ redirects: ['.'] });
  for (const line of ['echo a > x', 'cat <<< a', 'true']) expect((await run(line)).code).toBe('unknown_command');
  expect((await run('pwd')).text).toContain(JSON.stringify(folder));
});

it('keeps the meaning of every name that a verb has', async () => {
  const { connection } = notesService();
  for (const command of ['notes drop', 'drop', 'notes_drop', 'notes.drop', ' notes\n drop ']) {
    expect(await connection.explain({ command })).toMatchObject({ command: 'notes drop', decision: 'ask' });
  }
});

it('takes a word that a loose id would drop or absorb for an operand, where the verb has one', async () => {
  const words = [{ name: 'words', type: 'string', kind: 'positional', multiple: true }];
  const verbs = [['show', words], ['show-all'], ['list'], ['list-all']].map(([name, parameters = []]) => ({
    path: [name],
    summary: '',
    parameters,
  }));
  const shop = programSource({ version: 1, name: 'shop', gaps: [], verbs }, { command: ['node', 'shop.js'] });
  const { connection } = notesService({}, { others: [shop] });
  const argvOf = async (command) => (await connection.explain({ command })).argv?.slice(2);
  expect(await argvOf('shop show .')).toEqual(['show', '.']);
  expect(await argvOf('shop show all')).toEqual(['show', 'all']);
  expect(await argvOf('shop list all')).toEqual(['list-all']);
  expect(await argvOf('shop list /')).toBeUndefined();
});

it('refuses "arguments" that repeat the line, or that could belong to several commands', async () => {
  const { run } = notesService();
  expect((await run('notes say -l 1', { arguments: { level: '2' } })).text).toContain('Give it once');
  expect((await run('notes say; notes say', { arguments: { level: '2' } })).text).toContain('one command');
});

it('asks once for all that a line would do, and shows all of it', async () => {
  const { run, forms, ran } = notesService({}, { files: { 'in/a': '' } });
  await run("notes drop 'a b' --token k 2>&1 && cd in && notes drop * <<< why");
  expect(forms).toEqual([
    expect.stringMatching(/drop 'a b' --token '\*\*\*' 2>&1 && cd \S+in'? && node notes.cjs drop a <<< why/),
  ]);
  expect(ran()).toHaveLength(2);
});

onPosix('gives a line the effect of its highest step, and a file that it writes makes it a write', async () => {
  const { run } = notesService({ redirects: ['.'] });
  const codeOf = async (line) => (await run(line, { tool: 'execute_read' })).code;
  expect(await codeOf('notes say a 2>/dev/null | wc -l')).toBeUndefined();
  for (const line of ['notes say && notes make x', 'notes say > x', 'notes say | sort > x', 'echo a > x; notes say'])
    expect(await codeOf(line)).toBe('not_read_only');
});

it('resolves a value under "within" from the folder of the call, and the allowed folders stay', async () => {
  const constraints = [{ select: 'notes say --words', within: ['data'] }];
  const { connection } = notesService({ constraints }, { files: { 'data/x': '', 'web/data/x': '' } });
  const decide = async (command, cwd) => (await connection.explain({ command, cwd })).decision;
  expect([await decide('notes say ../data/x', 'web'), await decide('notes say data/x', 'web')]).toEqual([
    'allow',
    'refuse',
  ]);
});

it('lets a person approve an unlisted flag, but not one that a rule denies', async () => {
  const { run, forms, ran } = notesService({ deny: ['notes * --to*'] }, { source: { unlisted: 'ask' } });
  expect((await run('notes say --top')).code).toBe('denied');
  expect((await run('notes say --new', { tool: 'execute_read' })).code).toBe('not_read_only');
  await run('notes say --new=1 --password sesame');
  expect([forms, ran()]).toEqual([
    [expect.stringContaining("--new=1 --password '***'")],
    [['say', '--new=1', '--password', 'sesame']],
  ]);
});

it('has a limit on what the globs of a command match', async () => {
  const files = Object.fromEntries(Array.from({ length: 101 }, (_, index) => [`f${index}`, '']));
  expect((await notesService({}, { files }).run(`notes say ${'f* '.repeat(100)}`)).code).toBe('too_large');
});

describe('no line holds up other callers', () => {
  it.each([
    ['a path of many parts', `notes say > ${'a/'.repeat(40_000)}`, 'denied'],
    ['a folder of many parts', `cd ${'a/'.repeat(40_000)} && notes say`, 'denied'],
    ['substitutions that never end', `notes say ${'$('.repeat(45_000)}`, 'too_large'],
  ])('%s is refused', async (_, command, code) => {
    expect((await notesService({ redirects: ['.'] }).connection.explain({ command })).code).toBe(code);
  });

  it('others get a turn between its commands', async () => {
    const turns = [];
    const check = () => {
      turns.push('command');
      setImmediate(() => turns.push('other'));
    };
    await notesService({ check }).connection.explain({ command: 'notes say | notes say; notes say' });
    expect(turns.slice(0, 5)).toEqual(['command', 'other', 'command', 'other', 'command']);
  });
});

describe('filters', () => {
  const decide = async (filter, settings = {}) =>
    notesService(settings).connection.explain({ command: `notes say | ${filter}` });

  onPosix.each([
    'head -n -5',
    'head -c1k',
    'tail -n +2',
    'grep -ivE "a|b"',
    'grep -A3 -e a -e b',
    'grep -- -x',
    'grep --color=never a',
    'sort -t, -k2,2nr -k1',
    'cut -d= -f1',
    'uniq -c',
    "tr -d '\\n'",
    'wc -lc',
    "sed 's|a/|b|g'",
    "sed -n '/^a/,$p'",
    "sed -e 's:.*/::2' -e '/^\\s*$/d; 1!{s|[^/[:space:]]*||;q}'",
    "awk -F, -v n=2 'NR>1 || $1>n {sum+=$2} END {print sum}'",
    `awk '/a|b/ {printf "%s -> %s|", $1, $2} $2 > 5 {print}'`,
    'paste -sd, -',
    'cat -',
  ])('%s is a read', async (filter) => {
    expect(await decide(filter)).toMatchObject({ decision: 'allow', effect: 'read' });
  });

  it.each([
    'head x',
    'head -n x',
    'tail -f',
    'grep a x',
    'grep -e a x',
    'grep x -e a',
    'grep -r a',
    'grep -f x',
    'grep --inc=x a',
    'grep -- a x',
    'sort -o x',
    'sort -ro x',
    'sort --compress-program=sh',
    'sort --files0-from=x',
    'uniq - x',
    'wc x',
    'cat x',
    'cut -f1 x',
    'jq . x',
    'jq -f x',
    'jq --rawfile a x .',
    'jq -L x .',
    `jq 'import "x" as $x; $x'`,
    `jq ' include "x"; .'`,
    `jq '"x"|modulemeta'`,
    `jq '#\nimport "x" as $x; .'`,
    'sed -i p',
    "sed 'w x'",
    "sed 's/a/b/w x'",
    "sed 's/a/b/e'",
    "sed 'p;r x'",
    "sed 'p\nr x'",
    'sed p x',
    'sed -e p x',
    "sed -e p -e 'w x'",
    "sed 's/[/]/;s/w x/y/'",
    "sed 's/[^]/]/;s/w x/y/'",
    "sed '1{e\n}'",
    'cat x -',
    'awk 1 x',
    'awk 1 -v x',
    'awk -f x',
    `awk '{print > "x"}'`,
    `awk '{printf "a" | "sh"}'`,
    `awk '{print ";}" > "x"}'`,
    `awk '{print /;/ > "x"}'`,
    `awk '{print 1, # ;\n 2 > "x"}'`,
    `awk '{a = "print"; print "\\";" > "x"}'`,
    `awk '{getline a < "x"}'`,
    `awk 'BEGIN {system("a")}'`,
    `awk 'BEGIN {ARGV[ARGC++] = "x"} 1'`,
    `awk '@include "x"'`,
  ])('%j could reach a file, and is denied', async (filter) => {
    expect(await decide(filter)).toMatchObject({ decision: 'refuse', code: 'denied' });
  });

  it('can be switched off', async () => {
    expect(await decide('wc -l', { filters: false })).toMatchObject({
      code: 'denied',
      message: expect.stringContaining('filters'),
    });
  });

  it.skipIf(spawnSync('jq', ['--version']).status !== 0)("see no variable but the locale's", async () => {
    const { text } = await notesService().run("notes say 1 | jq -c '$ENV | keys'");
    expect(JSON.parse(text).filter((name) => !/^(LANG|LC_)/.test(name))).toEqual([]);
  });
});
