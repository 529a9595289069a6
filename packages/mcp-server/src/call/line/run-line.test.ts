import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { notesService } from '../../testing/notes.js';
import { readLines, shopService } from '../../testing/shop.js';

const onPosix = it.skipIf(process.platform === 'win32');

describe('a line gives the output and the status that bash gives', () => {
  onPosix.each([
    ['notes say b a b | sort | uniq -c | tr -s " " | cut -d" " -f2- | tail -1', '2 b', 'ok'],
    ['notes say a && notes fail >/dev/null 2>&1 && notes say b || notes say c # why', 'a\nc', 'ok'],
    ['notes say a || notes say b\nnotes say c', 'a\nc', 'ok'],
    ['notes fail 2>&1 >/dev/null | notes read', /^err\n/, 'ok'],
    ['notes fail 2>/dev/null | wc -l', /^\s*1\n[\s\S]*notes fail: .*3/, 'ok'],
    ['notes say a | grep b', /status 1/, 'failed'],
    ['notes flood | head -2', 'y\ny', 'ok'],
    ["notes read <<'E' | sed -n 2p\n1\n$2\nE", '$2', 'ok'],
    ['notes read <<< "a b"', 'a b', 'ok'],
    ['notes say *.txt "*.txt" *.none', 'a.txt\nb c.txt\n*.txt\n*.none', 'ok'],
    ['node notes.cjs say a', 'a', 'ok'],
  ])('%s', async (line, output, status) => {
    const { run } = notesService({}, { files: { 'a.txt': '', 'b c.txt': '' } });
    const result = await run(line);
    expect(result.status).toBe(status);
    if (typeof output === 'string') expect(result.text.trim()).toBe(output);
    else expect(result.text).toMatch(output);
  });
});

describe.skipIf(spawnSync('bash', ['-c', 'awk 1 </dev/null']).status !== 0)('real bash prints the same for', () => {
  onPosix.each([
    'notes say a && echo --- && pwd; echo; echo -n -x  b; echo -e "\\tc\\\\" "\\n"; echo -eE "\\n"',
    'notes fail 2>&1 || true; false || echo $?; notes fail 2>&1; echo "status $?, then" $?; :',
    'cd in && pwd && sleep 0.01 && notes say a',
    'echo a b | notes read && printf "%s-%03d\\n" -c 4 | notes read | rev',
    "cat <<'E' | notes read | paste -sd, -\n1\n2\nE",
    "notes say 'a 1' 'b 2' | awk 'NR>1 {print $2}' | sed 's/2/x/; p'; wc -c <<< abc",
  ])('%s', async (line) => {
    const { run, folder } = notesService({}, { files: { 'in/notes.cjs': 'require("../notes.cjs")' } });
    const bash = spawnSync('bash', ['-c', `notes() { node notes.cjs "$@"; }; ${line}`], { cwd: folder });
    const { text, status } = await run(line);
    expect([status, text.trim()]).toEqual(['ok', String(bash.stdout).trim()]);
  });
});

it('gives the program its words as typed, with only what the policy and "arguments" add', async () => {
  const { run, ran } = notesService({ constraints: [{ select: 'notes say --token', value: 'k' }] });
  await run("notes say b -l1 'a c' --level 2", { arguments: { loud: true } });
  expect(ran()).toEqual([['say', 'b', '-l1', 'a c', '--level', '2', '--token=k', '--loud']]);
});

it('gives "stdin" to the first command', async () => {
  expect((await notesService().run('notes read | notes read', { stdin: 'tea' })).text).toBe('tea');
});

it('runs in the folder of "cwd" and of each cd, within its roots', async () => {
  const other = notesService().folder;
  const { run, folder } = notesService({}, { files: { 'a/b/x': '' }, source: { roots: [other] } });
  expect((await run('notes where', { cwd: 'a' })).text.trim()).toBe(join(folder, 'a'));
  expect((await run(`cd b && notes say * && cd '${other}' && notes where`, { cwd: 'a' })).text.trim()).toBe(
    `x\n${other}`,
  );
});

onPosix('reads and writes files inside "redirects"', async () => {
  const { run, folder } = notesService({ redirects: ['out'] }, { files: { 'out/old': 'old\n' } });
  expect((await run('notes say a | cat >> out/old; notes read < out/old > out/new')).status).toBe('ok');
  expect(readFileSync(join(folder, 'out/new'), 'utf8')).toBe('old\na\n');
});

it('answers --help as describe does, also into a pipe, and does not run the verb', async () => {
  const { run, ran } = notesService();
  expect(await run('notes drop --help')).toEqual(await run('notes drop', { tool: 'describe' }));
  expect((await run('notes drop --help | notes read')).text).toContain('To drop');
  expect(ran()).toEqual([['read']]);
});

it('answers --help on the program or a group with the commands that the caller may run', async () => {
  const { service, ran } = shopService({ deny: ['shop order delete', 'shop hold'], audit: 'audit.jsonl' });
  const help = async (command) => (await service.connect().callTool('execute_read', { command })).content[0].text;
  expect(await help('shop order --help')).toBe(
    'Commands of shop order, each with its own --help:\n- list: List orders\n- add: Add an order',
  );
  expect(await help('shop -h')).toContain('- order: list, add\n- import: Import a file\n- fail');
  expect(await help('shop orders --help')).toContain('Unknown command');
  expect(ran()).toEqual([]);
});

it('calls functions, and passes on what each returns', async () => {
  const parameters = [
    { name: 'dry_run', type: 'boolean' },
    { name: 'size', type: 'integer' },
  ];
  const books = {
    catalog: { version: 1, name: 'books', gaps: [], verbs: [{ path: ['echo'], summary: '', parameters }] },
    execute: async ({ input }) => ({ status: 'ok', value: input }),
  };
  const { run } = notesService({}, { others: [books] });
  expect((await run('books echo --size 2; books echo --no-dry-run | notes read')).text.trim()).toBe(
    '{"size":2}\n{"dry_run":false}',
  );
  expect((await run('notes say | books echo')).text).toContain('A function reads no pipe');
  expect(JSON.parse((await run('books echo --size=2', { arguments: { dry_run: true } })).text)).toEqual({
    size: 2,
    dry_run: true,
  });
});

describe('a line is one job', () => {
  const isAlive = (file) => {
    try {
      return process.kill(Number(readFileSync(file, 'utf8')), 0);
    } catch {
      return false;
    }
  };

  it('whose cancellation ends every stage, and starts no later one', async () => {
    const { run, folder, ran } = notesService();
    const files = ['a', 'b'].map((name) => join(folder, name));
    const stop = new AbortController();
    const result = run('notes hold a | notes hold b; notes say late', { signal: stop.signal });
    await vi.waitUntil(() => files.every((file) => existsSync(file) && readFileSync(file, 'utf8')), {
      timeout: 20_000,
    });
    stop.abort();
    expect(await result).toMatchObject({ status: 'unknown', code: 'cancelled' });
    await vi.waitUntil(() => !files.some(isAlive), { timeout: 20_000 });
    expect(ran()).toHaveLength(2);
  });

  it('with one time limit', async () => {
    const { run, ran } = notesService({}, { source: { timeoutSeconds: 0.3 } });
    expect(await run('notes hold a || notes say late')).toMatchObject({ status: 'unknown', code: 'timeout' });
    expect(ran().flat()).not.toContain('late');
  });

  it('and one record, with each step and no secret', async () => {
    const { run, folder } = notesService({ audit: 'audit.jsonl' });
    await run('notes say --token sesame a | notes read || notes drop --token=sesame <<< sesame');
    await run('notes say --token sesame && notes drop --tokn sesame');
    await run('notes drop --token sesame $X');
    await run('echo sesame | notes read > /dev/null');
    const file = join(folder, 'audit.jsonl');
    expect(readLines(file)).toMatchObject([
      { event: 'start', verb: 'notes drop', effect: 'destructive', approvedBy: 'person' },
      {
        line: "node notes.cjs say --token '***' a | node notes.cjs read || node notes.cjs drop '--token=***' <<< ***",
        steps: [
          { verb: 'notes say', argv: ['say', '--token', '***', 'a'], status: 'ok' },
          { verb: 'notes read', effect: 'read', status: 'ok' },
          { verb: 'notes drop', input: { token: '***' } },
        ],
      },
      { verb: 'notes drop', code: 'invalid_arguments', steps: [{ verb: 'notes say' }] },
      { verb: 'notes …', code: 'unsupported_syntax' },
      { event: 'start' },
      { line: "echo '***' | node notes.cjs read > /dev/null", steps: [{ verb: 'echo' }, { verb: 'notes read' }] },
    ]);
    expect(readFileSync(file, 'utf8')).not.toContain('sesame');
  });
});

describe('a step is judged again when it starts', () => {
  it('so a glob finds what an earlier step made, unless a person approved other files', async () => {
    const { run, ran } = notesService({}, { files: { 'a.txt': '' } });
    expect((await run('notes make b.txt && notes say *.txt')).text.trim()).toBe('a.txt\nb.txt');
    expect(await run('notes make c.txt && notes drop *.txt')).toMatchObject({
      status: 'failed',
      code: 'confirmation_invalid',
    });
    expect(ran().flat()).not.toContain('drop');
  });

  onPosix.each(['notes say out/x', 'cd out && notes where', 'notes where > out/x'])(
    'so a new link cannot lead %j out',
    async (rest) => {
      const constraints = [{ select: 'notes say --words', within: ['.'] }];
      const { run, ran } = notesService({ constraints, redirects: ['.'] });
      expect(await run(`notes link .. out && ${rest}`)).toMatchObject({ status: 'failed', code: 'denied' });
      expect(ran()).toHaveLength(1);
    },
  );

  it('so a change does not follow a switch of profile', async () => {
    const identity = { command: ['node', '-p', 'fs.readFileSync("profile", "utf8")'] };
    const { run, ran } = notesService({ identity }, { files: { profile: 'north' } });
    expect((await run('notes make profile south && notes make x', { identity: 'north' })).code).toBe(
      'identity_required',
    );
    expect((await run('notes say', { identity: 'north' })).code).toBe('identity_required');
    expect(ran()).toHaveLength(1);
  });
});
