const ONE_BY_ONE = 'Write the commands out, joined by && or ;';
const RUN_FIRST = 'Run the inner command first, and write its output in its place';

// What each construct is called, and what to write in its place.
const CONSTRUCTS = {
  variable: ['A variable ($NAME)', 'Write its value, or put the text in single quotes if the $ is meant as it is'],
  substitution: [
    'Command substitution ($(…) or backticks)',
    `${RUN_FIRST}, or use single quotes for plain text. Only "$(cat <<'EOF' … EOF)" is read, in double quotes`,
  ],
  process: ['Process substitution (<(…))', 'Use a pipe'],
  arithmetic: ['Arithmetic ($((…)))', 'Write the number'],
  braces: ['Brace expansion ({a,b})', 'Write each word, or quote the braces if they are meant as they are'],
  extendedGlob: ['An extended glob, such as !(a),', 'Use *, ? and […], or quote it'],
  translated: ['A translated string ($"…")', 'Use plain quotes'],
  bytes: ["A byte that is not UTF-8, in $'…',", 'Write the character itself'],
  tilde: ['A tilde with a name (~user, ~+)', 'Write the path, or quote the word'],
  assignment: ['Setting a variable (NAME=value)', 'Use a flag of the program. Only the operator sets its environment'],
  background: [
    'Running in the background (&)',
    'Leave it out, since a long call becomes a job. Quote a & that is part of a word',
  ],
  loop: ['A loop (for, while, until)', ONE_BY_ONE],
  condition: ['A condition (if, case, [[ … ]])', 'Use && and ||'],
  group: ['A subshell or group (( … ), { … })', `${ONE_BY_ONE}, or quote the brackets`],
  function: ['A function definition', ONE_BY_ONE],
  prefix: ['A pipeline prefix (! or time)', 'Leave it out'],
  descriptor: ['This redirection', 'Use <, >, >>, 2>, &>, 2>&1, >&2, << or <<<'],
  globTarget: ['A glob as the file of a redirection', "Write the file's name"],
  hereDocument: ['An expansion in a here-document', "Quote its end word, as in <<'EOF', to keep the text as it is"],
  openHereDocument: ['A here-document with no end', 'Put its end word alone on the last line'],
  noProgram: ['A redirection with no program', 'Put it after a command'],
  cd: [
    'This form of cd',
    'Write "cd DIR && …", with only && after it if it depends on an earlier command, or pass "cwd"',
  ],
} as const;

/** A kind of syntax that is not run. */
export type Construct = keyof typeof CONSTRUCTS;

/** Ends the walk of a syntax tree. It never leaves this package. */
export class UnsupportedError extends Error {}

/** Stops at a construct that needs a shell. */
export function unsupported(construct: Construct): never {
  const [name, advice] = CONSTRUCTS[construct];
  throw new UnsupportedError(`${name} is not supported, since no shell runs the line. ${advice}.`);
}
