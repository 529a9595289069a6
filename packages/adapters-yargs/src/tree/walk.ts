import { type Gap, messageOf, oneLine } from '@verbport/schema-core';
import { findHabits, type Habits } from '../instance/habits.js';
import type { Instance } from '../instance/internals.js';
import type { RegisteredCommand, YargsLevel } from '../instance/level.js';
import { type Building, borrow } from '../instance/loan.js';
import { createMuzzle } from '../instance/muzzle.js';

/** A place in the tree whose builder has run. An unnamed default command has its parent's path. */
export interface CommandNode {
  readonly path: readonly string[];
  readonly level: YargsLevel;
  /** The root has neither. */
  readonly command?: RegisteredCommand;
  readonly parent?: CommandNode;
  /** Set where a default command stands at its parent's path as well as at this one, which has its name. */
  readonly twinOf?: readonly string[];
}

/** A whole tree, parents before their children. */
export interface CommandTree {
  readonly nodes: readonly CommandNode[];
  readonly gaps: readonly Gap[];
  readonly habits: Habits;
}

/** How far a walk goes. */
export interface WalkOptions {
  readonly timeoutSeconds?: number;
  /** The words of commands that are not built, nor anything below them. */
  readonly omitted?: readonly (readonly string[])[];
}

type UnbuiltNode = Required<Pick<CommandNode, 'path' | 'command' | 'parent'>> & Pick<CommandNode, 'twinOf'>;

const MAX_DEPTH = 12;

/** Runs every builder. Unless one of them is async, `finish` is called before this function returns. */
export async function walk<Result>(
  instance: Instance,
  options: WalkOptions,
  finish: (tree: CommandTree) => Result,
): Promise<Result> {
  const { timeoutSeconds = 20 } = options;
  const deadline = performance.now() + timeoutSeconds * 1000;
  const loan = borrow(instance);
  const root: CommandNode = { path: [], level: loan.root };
  const nodes = [root];
  const gaps: Gap[] = [];
  const muzzle = createMuzzle();
  let habits: Habits;
  try {
    habits = findHabits(loan);
    const steps = stepsBelow(root, options);
    for (let step = steps.shift(); step; step = steps.shift()) {
      try {
        const { command, parent, path } = step;
        if (path.length > MAX_DEPTH) throw new Error(`commands are nested more than ${MAX_DEPTH} deep`);
        if (performance.now() > deadline) throw new Error(`reading took more than ${timeoutSeconds} s`);
        const signatures = lineageOf(step).map(({ signature }) => signature);
        const building = muzzle.cover(() => loan.build(command, parent.level, signatures));
        // Half of what is left, so that one builder that hangs does not starve the rest.
        if (building.pending) await waitFor(building, (deadline - performance.now()) / 2);
        const node = { ...step, level: building.finish() };
        nodes.push(node);
        steps.unshift(...stepsBelow(node, options));
      } catch (error) {
        gaps.push({ path: step.path, reason: `its builder did not finish: ${oneLine(messageOf(error))}` });
      }
    }
  } finally {
    muzzle.remove();
    loan.giveBack();
  }
  return finish({ nodes, gaps, habits });
}

/** Whether a command is a default one with no name of its own. */
export function isUnnamed(command: RegisteredCommand | undefined): boolean {
  return command?.name === '$0';
}

/** Whether a word is a command's name or one of its aliases. */
export function isNamed({ name, aliases }: RegisteredCommand, word: string | undefined): boolean {
  return word !== undefined && (name === word || aliases.includes(word));
}

function stepsBelow(parent: CommandNode, options: WalkOptions): UnbuiltNode[] {
  // Its subcommands are read below its name.
  if (parent.twinOf) return [];
  // yargs looks for a default command's subcommands in the first argument, so only the root's can have any.
  if (isUnnamed(parent.command) && parent.path.length > 0) return [];
  const steps = parent.level.commands
    .filter((command) => command.name !== parent.level.completion && (command.isDefault || !isUnnamed(command)))
    .map((command) => ({ command, parent, path: isUnnamed(command) ? parent.path : [...parent.path, command.name] }))
    .filter((step) => !options.omitted?.some((words) => isAt(step, words)))
    .filter(({ command }) => !isShadowed(command, parent));
  const shown = steps.filter(({ command }) => !command.isHidden);
  // A lone default command is the program itself, and has no description because help would never list it.
  return shown.length > 0 ? shown.flatMap(withUnnamedTwin) : steps.filter(({ command }) => isUnnamed(command));
}

// `['$0 [spec..]', 'inspect']` is typed as `mocha a.js`, which its name alone would not serve.
function withUnnamedTwin(step: UnbuiltNode): UnbuiltNode[] {
  const { command, parent, path } = step;
  if (!command.isDefault || isUnnamed(command) || command.positionals.length === 0) return [step];
  return [{ command: { ...command, name: '$0' }, parent, path: parent.path, twinOf: path }, step];
}

function isShadowed({ name }: RegisteredCommand, { command, parent }: CommandNode): boolean {
  const siblings = isUnnamed(command) ? (parent?.level.commands ?? []) : [];
  return siblings.some((sibling) => isNamed(sibling, name));
}

function isAt(step: UnbuiltNode, words: readonly string[]): boolean {
  const lineage = lineageOf(step);
  return (
    words.length > 0 && words.length === lineage.length && lineage.every((command, at) => isNamed(command, words[at]))
  );
}

/** The named commands from the root down to a place. */
function lineageOf({ command, parent }: Pick<CommandNode, 'command' | 'parent'>): RegisteredCommand[] {
  const above = parent ? lineageOf(parent) : [];
  return command && !isUnnamed(command) ? [...above, command] : above;
}

async function waitFor(building: Building, milliseconds: number): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise((_resolve, reject) => {
    timer = setTimeout(() => {
      building.abandon();
      reject(new Error(`it was still at work after ${(milliseconds / 1000).toFixed(1)} s`));
    }, milliseconds);
  });
  try {
    await Promise.race([building.pending, late]);
  } finally {
    clearTimeout(timer);
  }
}
