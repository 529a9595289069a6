import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { expandGlob } from './glob.js';
import { parseLine } from './parse-line.js';

const HOME = '/no such/home*';
const LINES = Number(process.env.LINES_AGAINST_BASH ?? 2000);
const hasBash = spawnSync('bash', ['-c', '((BASH_VERSINFO >= 5))']).status === 0 && process.platform !== 'win32';

const folder = mkdtempSync(join(tmpdir(), 'verbport-bash-'));
afterAll(() => rmSync(folder, { recursive: true }));
const folders = {
  list: async (path: string, isWanted) =>
    existsSync(`${resolve(folder, path)}/`) ? readdirSync(resolve(folder, path)).filter(isWanted) : [],
  exists: async (path: string) => existsSync(`${folder}/${path}`),
};

// No piece starts a path at the root or climbs out of the folder, where files come and go.
const characters = [...'abC1é  \t\'\'""\\\\**?[]!^-~~=:#{},$@'];
const phrases = ['d/', '*/', '.h', '.a', '\\\n', 'x=', '~/', '[a-c]', '[[:upper:]]', '[!a]'];
const quotes = ["'a b'", '"a\\"\\$\\b"', "$'\\n\\x41\\''", '""', '"*"', '"\n"'];
const documents = [`"$(cat <<'E'\n a')$b\n\nE\n)"`, '"$(cat <<-E\n\ta\\$\\\n\tb\n\tE\n)"'];
const piece = fc.oneof(
  { weight: 300, arbitrary: fc.constantFrom(...characters, ...phrases, ...quotes) },
  // Each of these costs bash a process.
  { weight: 1, arbitrary: fc.constantFrom(...documents) },
);

test.skipIf(!hasBash)('the words of a random line are those that bash 5 gives printf', async () => {
  for (const file of ['a', 'ab', 'b.a', 'C', 'a b', '.h', '*', '[a]', '-', ']', '1', 'd/a', 'd/.h', 'd-/b', 'd/d/C']) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), '');
  }
  const ours = new Map<string, string[]>();
  for (const pieces of fc.sample(fc.array(piece, { maxLength: 7, size: 'max' }), { seed: 7, numRuns: LINES })) {
    const line = `printf '%s\\0' start ${pieces.join('')}`;
    const parsed = parseLine(line, HOME);
    if (!parsed.ok || parsed.commands.length !== 1) continue;
    const words = [];
    for (const { text, glob } of parsed.commands[0]?.words.slice(3) ?? []) {
      const matches = glob === undefined ? [] : await expandGlob(glob, folders);
      words.push(...(matches.length > 0 ? matches : [text]));
    }
    ours.set(line, words);
  }
  const { stdout } = spawnSync('bash', ['-c', `while IFS= read -rd '' line; do eval "$line"; printf '\\1'; done`], {
    input: [...ours.keys()].map((line) => `${line}\0`).join(''),
    cwd: folder,
    env: { HOME, PATH: process.env.PATH, LC_ALL: 'C.UTF-8' },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const theirs = stdout.split('\x01').map((words) => words.split('\0').slice(1, -1));
  const differences = [...ours].flatMap(([line, words], index) =>
    JSON.stringify(words) === JSON.stringify(theirs[index]) ? [] : JSON.stringify({ line, words, bash: theirs[index] }),
  );
  expect(differences.slice(0, 20)).toEqual([]);
  // The rest are repeats, or are refused.
  expect(ours.size).toBeGreaterThan(LINES / 4);
});
