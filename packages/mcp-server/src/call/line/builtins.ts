import { setTimeout } from 'node:timers/promises';
import { LAST_STATUS } from '@verbport/command-line';
import type { CallContext, Outcome } from '@verbport/schema-core';
import type { BuiltinStep, NoPlan } from '../plan.js';

/** A shell's own command that agents put between served ones. It sees no file and starts nothing. */
interface Builtin {
  /** What is wrong with its words, if anything is. */
  readonly findFault?: (words: readonly string[]) => string | undefined;
  readonly run: (step: BuiltinStep, context: CallContext) => Outcome | Promise<Outcome>;
}

const OK: Outcome = { status: 'ok', exitCode: 0 };
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '\r', '\\': '\\' };
const MOST_SECONDS = 86_400;

/** The built-in commands, by name. */
export const BUILTINS: ReadonlyMap<string, Builtin> = new Map<string, Builtin>([
  ['true', { run: () => OK }],
  [':', { run: () => OK }],
  [
    'false',
    { run: () => ({ status: 'failed', code: 'exit_code', exitCode: 1, message: 'Failed with exit status 1.' }) },
  ],
  ['pwd', { run: ({ cwd }, context) => print(`${cwd}\n`, context) }],
  [
    'echo',
    {
      findFault: (words) =>
        echoed(words) === undefined ? String.raw`With -e it reads only \n, \t, \r and \\. Use printf.` : undefined,
      run: ({ words }, context) => print(echoed(words) ?? '', context),
    },
  ],
  [
    'sleep',
    {
      findFault: (words) => (secondsOf(words) <= MOST_SECONDS ? undefined : 'It takes one number of seconds.'),
      run: ({ words }, { signal }) =>
        setTimeout(secondsOf(words) * 1000, OK, { signal }).catch(
          (): Outcome => ({ status: 'unknown', code: 'cancelled', message: 'Cancelled. Earlier commands have run.' }),
        ),
    },
  ],
]);

/** Judges a built-in command. It counts as a read. */
export function planBuiltin(name: string, words: readonly string[], cwd: string): BuiltinStep | NoPlan {
  const fault = BUILTINS.get(name)?.findFault?.(words);
  const rule = 'a built-in command';
  if (fault) return { action: 'refuse', code: 'invalid_arguments', message: `Cannot run "${name}". ${fault}`, rule };
  return { kind: 'builtin', name, words, cwd, action: 'allow', effect: 'read', rule };
}

/** Runs a built-in command. `lastStatus` is what `$?` stands for. */
export async function runBuiltin(step: BuiltinStep, context: CallContext, lastStatus: number): Promise<Outcome> {
  const words = step.words.map((word) => word.replaceAll(LAST_STATUS, String(lastStatus)));
  return BUILTINS.get(step.name)?.run({ ...step, words }, context) ?? OK;
}

function print(text: string, { write }: CallContext): Outcome {
  write('stdout', text);
  return OK;
}

// What bash's echo prints, or `undefined` for an escape that we do not read.
function echoed(words: readonly string[]): string | undefined {
  const count = [...words, ''].findIndex((word) => !/^-[neE]+$/.test(word));
  const flags = words.slice(0, count).join('');
  const text = words.slice(count).join(' ');
  const readsEscapes = flags.lastIndexOf('e') > flags.lastIndexOf('E');
  const end = flags.includes('n') ? '' : '\n';
  if (!readsEscapes) return text + end;
  if (/\\[abcefvxuUE0]/.test(text.replaceAll('\\\\', ''))) return undefined;
  return text.replace(/\\(.)/g, (pair, letter) => ESCAPES[letter] ?? pair) + end;
}

function secondsOf(words: readonly string[]): number {
  return Number(/^(\d*\.)?\d+(?=s?$)/.exec(words.join(' '))?.[0]);
}
