import { stripVTControlCharacters } from 'node:util';
import { createRun } from '@verbport/runner';
import type { Verb } from '@verbport/schema-core';
import type { Installed } from './programs.js';

/** How many of the names that a program's help lists are in its catalog. */
export interface Comparison {
  readonly listed: number;
  readonly missing: readonly string[];
}

const SAMPLED_VERBS = 6;
const FRAMEWORK_WORDS = ['help', '--help', '--version', '*'];

/** Compares the commands on the first page of help with the first words of the verbs. */
export async function compareCommands(bin: string, program: Installed, verbs: readonly Verb[]): Promise<Comparison> {
  const help = await helpOf(program, []);
  // yargs starts each row with the program's name. commander lists bare names under one heading.
  const prefixed = matches(help, new RegExp(String.raw`^ {2}${bin}\S* ([a-z][\w:-]*)`, 'gim'));
  const listed = prefixed.length > 0 ? prefixed : commanderCommands(help);
  const known = verbs.flatMap(({ path, aliases = [] }) => [path[0] ?? '', ...(path.length < 2 ? aliases : [])]);
  return compare(listed, (name) => known.some((first) => first === name || first.startsWith(`${name}:`)));
}

/** Compares the long flags in the help of some verbs, evenly spaced, with their parameters. */
export async function compareFlags(program: Installed, verbs: readonly Verb[]): Promise<Comparison> {
  const step = Math.ceil(verbs.length / SAMPLED_VERBS);
  const pages: Comparison[] = [];
  for (const verb of verbs.filter((_, index) => index % step === step - 1)) {
    const listed = matches(await helpOf(program, verb.path), /^ {2,8}(?:-\w+,? +)?(--[a-z][\w-]*)/gim);
    const known = verb.parameters.flatMap(({ flag, offFlag, flagAliases = [] }) => [flag, offFlag, ...flagAliases]);
    const page = compare(listed, (flag) => known.includes(flag));
    pages.push({ ...page, missing: page.missing.map((flag) => [...verb.path, flag].join(' ')) });
  }
  return { listed: pages.reduce((sum, page) => sum + page.listed, 0), missing: pages.flatMap((page) => page.missing) };
}

function commanderCommands(help: string): string[] {
  const [, indent = '', rows = ''] = /^( *)Commands:\n+((?:.+\n)+)/m.exec(help) ?? [];
  return matches(rows, new RegExp(String.raw`^${indent} {2}([a-z][\w:-]*)`, 'gim'));
}

function compare(names: readonly string[], isKnown: (name: string) => boolean): Comparison {
  const listed = [...new Set(names)].filter((name) => !FRAMEWORK_WORDS.includes(name));
  return { listed: listed.length, missing: listed.filter((name) => !isKnown(name)) };
}

function matches(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, name = '']) => name);
}

async function helpOf({ executable, cwd, env }: Installed, path: readonly string[]): Promise<string> {
  const { stdout, stderr } = await createRun({ command: [executable], cwd, env, inheritEnv: [] })([...path, '--help']);
  return stripVTControlCharacters(stdout + stderr);
}
