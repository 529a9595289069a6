import type { Run } from '@verbport/schema-core';
import { arities, printed, type Subject, type TrueCommand, type Truth } from './truth.js';

interface Completer {
  readonly commands: (path: readonly string[]) => Promise<string>;
  readonly flags: (path: readonly string[]) => Promise<string>;
  readonly needsValue: (path: readonly string[], flag: string) => Promise<boolean>;
}

/** Names from cobra's `__complete`, and arity from the parser's complaint about a flag that comes last. */
export async function cobraTruth({ run }: Subject): Promise<Truth> {
  // Completing `help` offers only commands, where completing a command may look up its operands.
  const hasHelp = (await printed(run, ['__complete', 'help', ''])).includes('\t');
  return walk({
    commands: (path) => printed(run, ['__complete', ...(hasHelp ? ['help'] : []), ...path, '']),
    flags: (path) => printed(run, ['__complete', ...path, '--']),
    needsValue: async (path, flag) =>
      (await printed(run, [...path, '--help', flag])).includes('flag needs an argument'),
  });
}

/** Names from cargo's own completion engine, and arity from the parser's complaint. */
export function cargoTruth({ run }: Subject): Promise<Truth> {
  const complete = (words: readonly string[]): Promise<string> =>
    printed(run, ['--', 'cargo', ...words], { RUSTC_BOOTSTRAP: '1', CARGO_COMPLETE: 'fish' });
  return walk({
    commands: async (path) => onlySubcommands(run, path, await complete([...path, ''])),
    flags: (path) => complete([...path, '--']),
    // The unknown flag ends the run, whatever the one before it takes.
    needsValue: async (path, flag) => {
      const accepts = !(await printed(run, [...path, `${flag}=x`, '--no-such-flag'])).includes('unexpected value');
      return accepts && (await printed(run, [...path, flag, '--help'])).includes('a value is required');
    },
  });
}

// Completion offers operands too. A real subcommand is one that the parser's error names in its usage line.
async function onlySubcommands(run: Run, path: readonly string[], offered: string): Promise<string> {
  const kept: string[] = [];
  for (const line of offered.split('\n').filter((text) => /^[a-z][\w-]*(\t|$)/.test(text) && !/\tfrom \//.test(text))) {
    const words = [...path, line.split('\t')[0] ?? ''];
    const error = await printed(run, [...words, '--no-such-flag']);
    if (new RegExp(`Usage: \\S+ ${words.join(' ')}( |$)`, 'm').test(error)) kept.push(`${words.at(-1)}\t`);
  }
  return kept.join('\n');
}

async function walk(completer: Completer): Promise<Truth> {
  const commands: TrueCommand[] = [];
  const others: string[] = [];
  // Commands share many flags. One with the same name and description is asked about once.
  const known = new Map<string, boolean>();
  const paths: (readonly string[])[] = [[]];
  for (const path of paths) {
    const names = [...(await completer.commands(path)).matchAll(/^([a-z][\w-]*)\t(?!Alias for)/gm)].map(
      ([, name = '']) => name,
    );
    paths.push(...names.filter((name) => name !== 'help').map((name) => [...path, name]));
    if (names.length > 0) {
      others.push(path.join(' '));
      continue;
    }
    const rows = new Map(
      [...(await completer.flags(path)).matchAll(/^(--[\w-]+)=?.*/gm)].map(([row, flag = '']) => [flag, row]),
    );
    const needsValue = await arities(rows.keys(), async (flag) => {
      const row = rows.get(flag) ?? flag;
      known.set(row, known.get(row) ?? (await completer.needsValue(path, flag)));
      return known.get(row) === true;
    });
    commands.push({ path, needsValue });
  }
  return { commands, others };
}
