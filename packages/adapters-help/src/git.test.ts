import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkRoundTrip, type Delivery } from '@verbport/round-trip';
import type { Catalog, Run } from '@verbport/schema-core';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { fromHelp } from './from-help.js';
import { argvOf, failedWith, parametersOf, pathsOf, typed, verbAt } from './testing/paper-program.js';
import { realGit } from './testing/real-git.js';

// Manuals are slow, and not every machine has them.
function withoutManuals(git: Run): Run {
  return async (args, options) =>
    args[1] === '--man' ? { outcome: failedWith(1), stdout: '', stderr: '' } : git(args, options);
}

describe('git', () => {
  const git = realGit({ 'a.txt': 'one\n', '--force': 'two\n' });
  const state = async () =>
    (await Promise.all([git(['status', '--short']), git(['for-each-ref']), git(['count-objects'])])).map(
      ({ stdout }) => stdout,
    );
  let catalog: Catalog;
  let before: string[];

  const call = async (path: string, input: Record<string, unknown>) => {
    const argv = argvOf(verbAt(catalog, path), input);
    if (typeof argv === 'string') throw new Error(argv);
    const { outcome, stdout, stderr } = await git(argv);
    expect(outcome.status, stderr).toBe('ok');
    return stdout;
  };

  beforeAll(async () => {
    await git(['init']);
    await git(['add', 'a.txt']);
    await git(['commit', '-m', 'first']);
    await git(['config', 'alias.tidy', '!git tag ran']);
    before = await state();
    catalog = await fromHelp(withoutManuals(git), { name: 'git' });
  }, 120_000);

  test('reading its help changes nothing, and runs no alias', async () => {
    expect(await state()).toEqual(before);
    expect(pathsOf(catalog)).not.toContain('tidy');
  });

  test('has nested and rare commands, and no guide among them', () => {
    expect(pathsOf(catalog)).toEqual(expect.arrayContaining(['remote add', 'stash push', 'worktree list', 'cat-file']));
    expect(pathsOf(catalog)).not.toContain('attributes');
    expect(verbAt(catalog, 'log').summary).toBe('Show commit logs');
  });

  test("every verb has the root's options, which go before the path", () => {
    const lacking = catalog.verbs.filter(({ parameters }) => !parameters.some(({ flag }) => flag === '--exec-path'));
    expect(lacking).toMatchObject([{ path: [], parameters: [{ flag: '--version', required: true }] }]);
    expect(parametersOf(verbAt(catalog, 'status')).git_dir).toMatchObject({ inherited: true });
    expect(argvOf(verbAt(catalog, 'status'), { git_dir: 'x', short: true })).toEqual([
      '--git-dir=x',
      'status',
      '--short',
    ]);
  });

  test('everyday calls work with awkward values', async () => {
    const message = `--amend it's "so", a=b`;
    await call('add', { pathspec: ['--force'] });
    await call('commit', { message });
    expect(await call('log', { path: ['--force'] })).toContain(message);
    expect(await call('diff', { commit: ['HEAD~', 'HEAD'] })).toContain('+two');
    await call('branch', { branch_name: 'side' });
    expect(await call('branch', { delete: true, branch_name: 'side' })).toContain('side');
    await call('remote add', { name: 'origin', url: '../a b' });
    expect(await call('remote', { verbose: true })).toContain('../a b');
  });

  test('a revision gets no `--` that only another form shows', async () => {
    const head = (await git(['rev-parse', 'HEAD'])).stdout;
    expect([await call('rev-parse', { arg: ['HEAD'] }), await call('rev-parse', { args: ['HEAD'] })]).toEqual([
      head,
      head,
    ]);
  });

  test('a group is the twin of its default subcommand, and takes its options', () => {
    expect(verbAt(catalog, 'stash').twinOf).toEqual(['stash', 'push']);
    expect(typed(catalog, 'stash -u -- a')).toEqual({ verb: 'stash', include_untracked: true, pathspec: ['a'] });
  });

  test('a lone dash, and paths after `--`, can be said', () => {
    expect(argvOf(verbAt(catalog, 'switch'), { branch: '-' })).toEqual(['switch', '-']);
    expect(typed(catalog, 'log A ^B -- c')).toEqual({ verb: 'log', revision_range: ['A', '^B'], path: ['c'] });
    expect(typed(catalog, 'commit -n')).toEqual({ verb: 'commit', verify: false });
  });

  test.skipIf(!existsSync('/usr/share/man/man1/git-log.1.gz'))(
    'its manuals make everyday lines sayable',
    async () => {
      const full = await fromHelp(withoutManuals(git), { name: 'git', command: ['/usr/bin/git'] });
      const lines = [
        'log -5 --oneline -p -m',
        'diff --staged --stat=80',
        'stash show -p',
        'show -3',
        'branch --merged',
      ];
      expect(lines.map((line) => typed(full, line)).filter((read) => typeof read === 'string')).toEqual([]);
      expect(typed(full, 'log --made-up')).toMatch(/Unknown flag/);
    },
    120_000,
  );

  test('says so when its manuals are missing', () => {
    expect(catalog.gaps[0]).toEqual({ path: [], reason: expect.stringContaining('manuals') });
  });

  test('a revision cannot be a flag, since `--` would make it a path', () => {
    expect(argvOf(verbAt(catalog, 'log'), { revision_range: '--output=x' })).toMatch(/dash/);
  });
});

test.each([
  ['clean', []],
  ['mid-bisect', [['bisect', 'start', 'HEAD', 'HEAD~2']]],
  ['holding a stash', [['add', 'b.txt'], ['stash']]],
])(
  'reading git leaves a repository that is %s the same, byte for byte',
  async (_, steps) => {
    const git = realGit({ 'b.txt': 'work\n' });
    const commit = ['commit', '--allow-empty', '-m', 'next'];
    for (const step of [['init'], commit, commit, commit, ...steps])
      expect((await git(step)).outcome.status).toBe('ok');
    const folder = (await git(['rev-parse', '--show-toplevel'])).stdout.trim();
    const contents = () =>
      readdirSync(folder, { recursive: true, withFileTypes: true }).map((entry) => {
        const path = join(entry.parentPath, entry.name);
        return [path, entry.isFile() && readFileSync(path, 'base64')];
      });
    const before = contents();
    const catalog = await fromHelp(withoutManuals(git), { name: 'git' });
    expect(contents()).toEqual(before);
    expect(pathsOf(catalog)).toContain('bisect start');
    // Only its own help lists this one.
    expect(parametersOf(verbAt(catalog, 'worktree add'))).toHaveProperty('guess_remote');
  },
  120_000,
);

// `git rev-parse --parseopt` is git's own parser: it writes help for any options, and prints what it read.
test("values arrive exactly through git's parser, whatever the options", async () => {
  const declarations = fc.uniqueArray(
    fc.record({
      letter: fc.constantFrom(...'abcde'),
      names: fc.constantFrom('short', 'long', 'both'),
      value: fc.constantFrom('', '=', '?'),
    }),
    { selector: ({ letter }) => letter, minLength: 1, maxLength: 4 },
  );
  const tally = await checkRoundTrip({
    declarations,
    runs: 12,
    inputs: 12,
    maxNeedless: 0.05,
    read: async (options) => {
      const spelt = ({ letter, names }: (typeof options)[number]) =>
        ({ short: letter, long: `${letter}-flag`, both: `${letter},${letter}-flag` })[names];
      const rows = options.map((option) => `${spelt(option)}${option.value}${option.value && 'text'} does something`);
      const git = realGit({}, `shop [<options>] [--] [<file>...]\n--\n${rows.join('\n')}\n`);
      const shop: Run = async (args) => {
        const result = await git(['rev-parse', '--parseopt', '--stuck-long', '--', ...args]);
        return { ...result, stdout: result.stdout.replace(/^cat <<\\EOF\n|EOF\n$/g, '') };
      };
      const verb = verbAt(await fromHelp(shop, { name: 'shop' }), '');
      expect(verb.parameters).toHaveLength(options.length + 1);
      return { verb, deliver: async (argv) => readEcho((await shop(argv)).stdout) };
    },
  });
  expect(tally.delivered).toBeGreaterThan(100);
}, 60_000);

// The echo is a shell line: set -- --a-flag='x' -b 'y' -- 'file'
function readEcho(line: string): Delivery {
  if (!line.startsWith('set --')) return { error: line };
  const words = line.slice('set --'.length).match(/(?:'[^']*'|\\.|[^\s'])+/g) ?? [];
  const unquote = (word: string) => word.replace(/'([^']*)'|\\(.)/g, '$1$2');
  const end = words.indexOf('--');
  const options = words.slice(0, end).map((word) => {
    const [, name = '', value] = /^--?([a-z-]+)(?:=?('[\s\S]*))?$/.exec(word) ?? [];
    return [name.replace('-', '_'), value === undefined ? true : unquote(value)];
  });
  return { path: [], values: { ...Object.fromEntries(options), file: words.slice(end + 1).map(unquote) } };
}
