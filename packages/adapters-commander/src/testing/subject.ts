import { arrivedAsSent, type Delivery, type Subject } from '@verbport/round-trip';
import type { Parameter, Verb } from '@verbport/schema-core';
import type { Command } from 'commander';
import { fromCommander } from '../from-commander.js';
import { parseQuietly, type Version } from './versions.js';

/** Declares a program on a new root, and returns the commands from the root to the one under test. */
export type Build = (root: Command, version: Version) => Command[];

/** The verb under test, and the real parser of a fresh copy of its program. Every command gets a handler. */
export function subjectOf(version: Version, build: Build): Subject {
  const { chain } = instantiate(version, build);
  const path = chain.slice(1).map((command) => command.name());
  const verb = fromCommander(chain[0] as Command).verbs.find((candidate) => `${candidate.path}` === `${path}`);
  if (!verb) throw new Error(`No verb was read for "${path.join(' ')}".`);
  return {
    verb,
    words: ['list', 'ls', 'help', '--json', '-Please'],
    unreachable: verb.parameters.filter(isShadowed).map(({ name }) => name),
    deliver(argv) {
      const copy = instantiate(version, build);
      return parseQuietly(copy.chain[0] as Command, argv, () => delivery(verb, copy.chain, copy.calls));
    },
    arrived(parameter, sent, received) {
      // Some versions turn a pair on by default, and only say so once they parse.
      if (sent === undefined && parameter.offFlag && received === true) return true;
      // A bare `--tag` stands for the default in old versions.
      if (sent === true && parameter.takes === 'optional' && received === parameter.default) return true;
      return arrivedAsSent(parameter, sent, received);
    },
  };
}

interface Call {
  readonly command: Command;
  readonly args: readonly unknown[];
}

function instantiate(version: Version, build: Build): { chain: Command[]; calls: Call[] } {
  const chain = build(new version.Command('shop'), version);
  const target = chain.at(-1) as Command;
  const calls: Call[] = [];
  const leaves = (command: Command): Command[] =>
    command.commands.length ? command.commands.flatMap(leaves) : [command];
  for (const command of new Set([target, ...leaves(chain[0] as Command)])) {
    command.action((...args) => void calls.push({ command, args }));
  }
  // Old versions start a program for a word that is left over.
  Object.assign(chain[0] as Command, { executeSubCommand: () => calls.push({ command: target, args: [] }) });
  return { chain, calls };
}

function delivery(verb: Verb, chain: readonly Command[], calls: readonly Call[]): Delivery {
  const [call] = calls;
  if (!call || calls.length > 1 || call.command !== chain.at(-1)) {
    return { error: `These ran: ${calls.map(({ command }) => command.name())}` };
  }
  const positionals = verb.parameters.filter(({ kind }) => kind === 'positional');
  const valueOfOption = (parameter: Parameter): unknown => {
    const isSame = ({ flag, offFlag }: Parameter): boolean =>
      stem(flag ?? offFlag) === stem(parameter.flag ?? parameter.offFlag);
    const namesakes = verb.parameters.filter((other) => other.inherited && isSame(other));
    const optionOf = (command: Command): Command['options'][number] | undefined =>
      command.options.find(({ long, short }) => isSame({ ...parameter, flag: long ?? short }));
    const owner = parameter.inherited ? chain.filter(optionOf)[namesakes.indexOf(parameter)] : call.command;
    return owner?.opts()[optionOf(owner)?.attributeName() ?? ''];
  };
  const values = verb.parameters.map((parameter) => [
    parameter.name,
    parameter.kind === 'positional' ? call.args[positionals.indexOf(parameter)] : valueOfOption(parameter),
  ]);
  return { path: verb.path, values: Object.fromEntries(values) };
}

function stem(flag = ''): string {
  return flag.replace('--no-', '--');
}

function isShadowed({ rejects = [] }: Parameter): boolean {
  return rejects.some(({ reason }) => reason.startsWith('a parent command takes'));
}
