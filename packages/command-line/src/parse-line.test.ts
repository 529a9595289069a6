import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listCommands } from './list-commands.js';
import { parseLine } from './parse-line.js';

function commandsOf(line: string) {
  const parsed = parseLine(line, '/home/me');
  if (!parsed.ok) throw new Error(parsed.message);
  return parsed.commands;
}

test('a line is its commands in order, each with what joins it to the one before', () => {
  const commands = commandsOf('a 1 | b && c || d; e # note\nf');
  expect(commands.map(({ joint, words }) => [joint, ...words.map(({ text }) => text)].join(' '))).toEqual([
    '; a 1',
    '| b',
    '&& c',
    '|| d',
    '; e',
    '; f',
  ]);
});

test('cd gives its folder to the commands after it, and takes no place among them', () => {
  expect(commandsOf('a; cd ~/x && b && cd .. && c')).toMatchObject([
    { joint: ';', folders: [] },
    { joint: ';', folders: ['/home/me/x'] },
    { joint: '&&', folders: ['/home/me/x', '..'] },
  ]);
});

test.each([
  [
    'a 2>&1 >/dev/null',
    [
      { fd: 2, sameAs: 1 },
      { fd: 1, file: '/dev/null', append: false },
    ],
  ],
  [
    'a &>>log',
    [
      { fd: 1, file: 'log', append: true },
      { fd: 2, sameAs: 1 },
    ],
  ],
  [
    'a <in |& b',
    [
      { fd: 0, file: 'in' },
      { fd: 2, sameAs: 1 },
    ],
  ],
  ['a <<< "x y"', [{ fd: 0, text: 'x y\n' }]],
  ["a <<'E' | b\n$x `y`\nE", [{ fd: 0, text: '$x `y`\n' }]],
  ['a <<-E\n\t\\$x \\\n\ty\n\tE', [{ fd: 0, text: '$x \ty\n' }]],
])('%j has its redirections in order', (line, redirections) => {
  expect(commandsOf(line)[0]?.redirections).toEqual(redirections);
});

test('a commit message can come from cat and a here-document', () => {
  const [command] = commandsOf(`git commit -m "$(cat <<'EOF'\nIt's "done" (1)\n\n$HOME\nEOF\n)"`);
  expect(command?.words.at(-1)).toEqual({ text: `It's "done" (1)\n\n$HOME` });
});

test.each([
  ['a $hunter2', 'A variable'],
  ['a "x$hunter2"', 'A variable'],
  ['a $(hunter2)', 'Command substitution'],
  ['a "`hunter2`"', 'Command substitution'],
  ['a "$(cat hunter2)"', 'Command substitution'],
  [`a "$(cat <<'E' | b\nx\nE\n)"`, 'Command substitution'],
  ['a <(b)', 'Process substitution'],
  ['a $((1))', 'Arithmetic'],
  ['a x{1,2}', 'Brace expansion'],
  ['a !(x)', 'extended glob'],
  ['a ~root', 'tilde'],
  ['KEY=hunter2 a', 'NAME=value'],
  ['export KEY=hunter2', 'NAME=value'],
  ['a &', 'background'],
  ['for x in 1; do a; done', 'A loop'],
  ['if a; then b; fi', 'A condition'],
  ['(a) >x', 'subshell'],
  ['! a', 'prefix'],
  ['a 3>x', 'This redirection'],
  ['a >&-', 'This redirection'],
  ['a <<E\n$x\nE', "<<'EOF'"],
  ['a <<E\nx', 'no end'],
  ['a && cd x; b', 'cd DIR &&'],
  ['cd x', 'cd DIR &&'],
  ['a "hunter2', 'unterminated double quote'],
  ['a |', 'not valid shell syntax'],
])('%j is refused by name, and not quoted', (line, name) => {
  const parsed = parseLine(line, '/');
  expect(parsed).toMatchObject({ ok: false, code: 'unsupported_syntax', message: expect.stringContaining(name) });
  expect(JSON.stringify(parsed)).not.toContain('hunter2');
});

test('a line has a limit on its length, its commands and its words', () => {
  expect(commandsOf('a;'.repeat(32))).toHaveLength(32);
  for (const line of ['a;'.repeat(33), 'a'.repeat(100_001), 'a '.repeat(2001), `a ${'>b '.repeat(2000)}`])
    expect(parseLine(line, '/')).toMatchObject({ code: 'too_large' });
});

test('no text makes it throw', () => {
  const piece = fc.constantFrom(...' \n\\\'"`$(){}[]<>|&;#~*=!a2', '<<', '$(', 'cd ', 'if ', 'for ', 'cat ', '\ud800');
  const text = fc.tuple(fc.array(piece, { maxLength: 12 }), fc.constantFrom(1, 1, 1, 300));
  const isAnswered = ([pieces, times]: [string[], number]) => {
    const line = pieces.join('').repeat(times);
    const parsed = parseLine(line, '/');
    return Array.isArray(listCommands(line)) && (parsed.ok || parsed.message.endsWith('.'));
  };
  expect(fc.sample(text, { seed: 1, numRuns: 1500 }).filter((sample) => !isAnswered(sample))).toEqual([]);
});

test('every command is listed, also in a line that is refused', () => {
  expect(listCommands('for x in $(a 1); do K=v b "$x" | (c \'-f\'); done').sort()).toEqual([
    ['a', '1'],
    ['b', '$x'],
    ['c', '-f'],
  ]);
});
