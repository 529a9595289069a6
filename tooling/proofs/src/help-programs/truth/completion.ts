import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Run } from '@verbport/schema-core';
import { scratchFolder } from '@verbport/test-kit';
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
  const { commands, others = [] } = await walk({
    commands: async (path) => {
      const offered = await printed(run, ['__complete', ...(hasHelp ? ['help'] : []), ...path, '']);
      return hasHelp ? offered : onlySubcommands(run, path, offered);
    },
    flags: (path) => printed(run, ['__complete', ...path, '--']),
    needsValue: async (path, flag) => (await run([...path, '--help', flag])).outcome.status !== 'ok',
  });
  const withPlugins = (await printed(run, ['__complete', ''])).match(/^[a-z][\w-]*(?=\t)/gm) ?? [];
  return { commands, others: [...others, ...withPlugins] };
}

/** Names from cargo's own completion engine, and arity from the parser's complaint. */
export async function cargoTruth({ run }: Subject): Promise<Truth> {
  // Completion asks rustup for its toolchains, and gives up if there is none to ask.
  const stand = scratchFolder({ rustup: '#!/bin/sh\n' });
  chmodSync(join(stand, 'rustup'), 0o755);
  const PATH = stand + delimiter + process.env.PATH;
  const complete = (words: readonly string[]): Promise<string> =>
    printed(run, ['--', 'cargo', ...words], { PATH, RUSTC_BOOTSTRAP: '1', CARGO_COMPLETE: 'fish' });
  const { commands, others = [] } = await walk({
    commands: async (path) => onlySubcommands(run, path, await complete([...path, ''])),
    flags: (path) => complete([...path, '--']),
    // Twice, since a flag that accepts dashes takes the first as its value, and the command must not run.
    needsValue: async (path, flag) =>
      (await printed(run, [...path, flag, '--help', '--help'])).includes('a value is required'),
  });
  // Deprecated commands are offered only for a prefix that matches nothing else.
  const installed = (await printed(run, ['--list'])).match(/(?<=^ {4})[a-z][\w-]+/gm) ?? [];
  const hidden: string[] = [];
  for (const name of installed) if ((await complete([name])).startsWith(name)) hidden.push(name);
  return { commands, others: [...others, ...hidden] };
}

// Completion offers operands too. A real subcommand is one that has a usage line of its own.
async function onlySubcommands(run: Run, path: readonly string[], offered: string): Promise<string> {
  const kept: string[] = [];
  for (const line of offered.split('\n').filter((text) => /^[a-z][\w-]*(\t|$)/.test(text))) {
    const words = [...path, line.split('\t')[0] ?? ''];
    const reply = await printed(run, [...words, '--help']);
    if (new RegExp(`Usage:\\s+\\S+ ${words.join(' ')}( |$)`, 'm').test(reply)) kept.push(`${words.at(-1)}\t`);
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
