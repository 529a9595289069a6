import { basename } from 'node:path';
import { listCommands } from '@verbport/command-line';

/** How a shell line can name a served program. */
export interface KnownProgram {
  readonly name: string;
  /** The words that start it. */
  readonly command: readonly string[];
}

/** A served program's place in a line. */
export interface ServedCommand {
  readonly program: KnownProgram;
  /** The words that name it, as typed. */
  readonly start: readonly string[];
  readonly args: readonly string[];
}

// These run the command that follows their own flags.
const WRAPPERS = /^(sudo|doas|env|command|builtin|exec|nohup|nice|time|timeout|stdbuf|xargs|watch|find|npx)$/;
// These run text.
const SHELLS = /^(eval|(ba|da|k|z)?sh)$/;
const MOST_SHELLS = 4;

/** The served commands of any shell text: also in loops and substitutions, behind `sudo` or `xargs`, and in `sh -c`. */
export function findServedCommands(line: string, programs: readonly KnownProgram[], depth = 0): ServedCommand[] {
  return listCommands(line).flatMap((words) => {
    const names = words.map(programName);
    const starts = WRAPPERS.test(names[0] ?? '') ? [...words.keys()] : [0];
    const served = starts.flatMap((at) => programs.flatMap((program) => matchAt(words, names, at, program)));
    const shellAt = starts.find((at) => SHELLS.test(names[at] ?? ''));
    if (shellAt === undefined || depth === MOST_SHELLS) return served;
    const rest = words.slice(shellAt + 1);
    const script = rest.join(names[shellAt] === 'eval' ? ' ' : '\n');
    return [...served, ...findServedCommands(script, programs, depth + 1)];
  });
}

/** Whether a shell would start the very program that is served, with no word of its command left out. */
export function startsSameProgram({ program: { name, command }, start }: ServedCommand): boolean {
  if (start.length === command.length && start.every((word, at) => word === command[at])) return true;
  return (
    start[0] === name && programName(command.at(-1) ?? '') === name && !command.some((word) => word.startsWith('-'))
  );
}

function matchAt(
  words: readonly string[],
  names: readonly string[],
  at: number,
  program: KnownProgram,
): ServedCommand[] {
  const spellings = [program.command, [program.name], scriptOf(program)];
  const spelling = spellings.find((some) => some?.every((word, offset) => programName(word) === names[at + offset]));
  if (!spelling) return [];
  return [{ program, start: words.slice(at, at + spelling.length), args: words.slice(at + spelling.length) }];
}

// `node shop.js` can also be started as `./shop.js`, and `kubectl --context dev` as `kubectl`.
function scriptOf({ command }: KnownProgram): string[] | undefined {
  const [executable = '', second = ''] = command;
  if (second.startsWith('-')) return [executable];
  return /[./]/.test(second) ? command.slice(1) : undefined;
}

function programName(word: string): string {
  return basename(word).replace(/\.(exe|cmd|[cm]?[jt]s|py|sh)$/i, '');
}
