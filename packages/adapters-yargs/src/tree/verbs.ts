import { nameParameters, oneLine, type Slot, type Verb } from '@verbport/schema-core';
import { type Context, settingOf, type YargsDraft } from '../parameters/draft.js';
import { type Key, keysOf } from '../parameters/keys.js';
import { isOffFlag } from '../parameters/negation.js';
import { optionDraft } from '../parameters/option.js';
import { positionalDrafts } from '../parameters/positionals.js';
import { synopsisOf, undeclaredDrafts } from '../parameters/undeclared.js';
import { type CommandNode, type CommandTree, isUnnamed } from './walk.js';

/** A verb for each place in the tree that does work. */
export function verbsOf(tree: CommandTree): Verb[] {
  const keys = new Map(tree.nodes.map((node) => [node, keysOf(node.level)]));
  return tree.nodes
    .filter((node) => isRunnable(node, tree))
    .map((node) =>
      verbOf(node, contextOf(node, tree, keys.get(node) ?? []), (node.parent && keys.get(node.parent)) ?? []),
    );
}

function isRunnable(node: CommandNode, tree: CommandTree): boolean {
  const { commands, hints, completion } = node.level;
  const own = commands.filter(({ name }) => name !== completion);
  if (own.length === 0) return true;
  if (own.some(({ isDefault }) => isDefault) || (hints.demandedCommands._?.min ?? 0) > 0) return false;
  if (node.command) return node.command.hasHandler;
  // The root has no handler. It does the work if its usage says so, or if all commands are hidden or omitted.
  return synopsisOf(node.level) !== undefined || (tree.nodes.length === 1 && tree.gaps.length === 0);
}

function contextOf(node: CommandNode, tree: CommandTree, keys: readonly Key[]): Context {
  // The parent has the first look at the arguments of a default command.
  const levels = isUnnamed(node.command) && node.parent ? [node.parent.level, node.level] : [node.level];
  const helpNames = levels.flatMap((level) => {
    const { helpKey } = level;
    return (helpKey && keysOf(level).find(({ names }) => names.includes(helpKey))?.names) || [];
  });
  return {
    level: node.level,
    habits: tree.habits,
    keys,
    isDefault: levels.length > 1,
    commandWords: levels.flatMap(({ commands }) => commands.flatMap(({ name, aliases }) => [name, ...aliases])),
    helpWords: [...new Set(helpNames.filter((name) => name.length > 1))],
    completionWord: levels[0]?.completion,
  };
}

function verbOf(node: CommandNode, context: Context, parentKeys: readonly Key[]): Verb {
  const { path, command } = node;
  const positionals = command?.positionals ?? [];
  const positionalNames = positionals.flatMap(({ names }) => names);
  const isWholeProgram = path.length === 0 && node.parent?.level.commands.length === 1;
  const isInherited = (key: Key): boolean =>
    !isWholeProgram && parentKeys.some(({ names, help }) => names[0] === key.names[0] && help === key.help);
  const options = context.keys
    .filter((key) => !key.isBuiltIn && (!key.isHidden || key.isRequired) && !isOffFlag(key, context))
    .filter((key) => !key.names.some((name) => positionalNames.includes(name)))
    .map((key): YargsDraft => ({ ...optionDraft(key, context), ...(isInherited(key) && { inherited: true }) }))
    .sort((a, b) => Number(a.inherited ?? false) - Number(b.inherited ?? false));
  const drafts = nameParameters([
    ...positionalDrafts(positionals, context),
    ...undeclaredDrafts(positionals, context),
    ...options,
  ]).map((draft) => (path.length > 0 && settingOf(context, 'halt-at-non-option') ? unreachable(draft) : draft));
  const named = isUnnamed(command) ? node.parent?.command : command;
  return {
    path,
    ...(named?.aliases.length ? { aliases: named.aliases } : {}),
    ...(node.twinOf && { twinOf: node.twinOf }),
    summary: oneLine(command?.description || named?.description || usageSummary(node)),
    parameters: drafts.map(({ slot: _slot, secondSlot: _second, ...parameter }) => parameter),
    argv: [...path, ...drafts.flatMap(slotsOf)],
    ...(settingOf(context, 'halt-at-non-option') && { operandsEndOptions: true }),
  };
}

function slotsOf({ name, slot, secondSlot }: YargsDraft): Slot[] {
  return [slot, ...(secondSlot ? [secondSlot] : [])].map((each) => ({ parameter: name, ...each }));
}

function unreachable(draft: YargsDraft): YargsDraft {
  return { ...draft, slot: {}, rejects: [{ reason: "the program's parser stops at the name of this command" }] };
}

/** The first line of the usage text that is prose and not a synopsis. */
function usageSummary(node: CommandNode): string {
  const lines = [...node.level.usage, ...(node.path.length === 0 ? (node.parent?.level.usage ?? []) : [])];
  return (
    lines.flatMap((text) => text.split('\n')).find((line) => /\w \w/.test(line) && !/\$0|[<[]|^usage/i.test(line)) ?? ''
  );
}
