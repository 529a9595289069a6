import { parseForm } from '../usage/grammar.js';
import type { HelpCommand, ProbeResult, UnreadCommand } from './command.js';
import { commandsOnlyInManual } from './manual.js';

/** The reason of a gap for a command with no page of its own. */
export const REPEATS_PARENT = "it only repeats its parent's help";

const ANY_OPERANDS = [parseForm('[args...]')];

/** Whether no child has help of its own, so that their parent's page is all that there is. */
export function isOnePage(below: readonly ProbeResult[][], isHelpPromised: boolean): boolean {
  const lacksHelp = (reason: string): boolean =>
    reason === REPEATS_PARENT || (!isHelpPromised && reason.startsWith('it printed'));
  return below.length > 0 && below.every(([first]) => first && 'reason' in first && lacksHelp(first.reason));
}

/** The commands of such a page, and those that its manual adds. */
export function fromOnePage(
  parent: HelpCommand,
  listed: readonly UnreadCommand[],
  below: readonly ProbeResult[][],
): HelpCommand[] {
  const readsOptionsAnywhere = below.every(([first]) => first && 'reason' in first && first.reason === REPEATS_PARENT);
  return [...listed, ...commandsOnlyInManual(parent)].map((child) => ({
    ...fromParent(parent, { forms: ANY_OPERANDS, ...child }),
    readsOptionsAnywhere,
  }));
}

/** A child's path. `db:seed`, listed under `db`, is one word in place of its parent's. */
export function pathOf({ path }: HelpCommand, { name }: UnreadCommand): string[] {
  return [...(name.startsWith(`${path.at(-1)}:`) ? path.slice(0, -1) : path), ...name.split(' ')];
}

/** A command of which only the name is known: it takes any operands, and its options are a gap. */
export function fromListAlone(parent: HelpCommand, child: UnreadCommand, reason: string): ProbeResult[] {
  const command = fromParent(parent, { forms: ANY_OPERANDS, ...child });
  return [command, { path: command.path, reason: `its options, since ${reason}` }];
}

/** A command as its parent's page shows it. */
export function fromParent(parent: HelpCommand, child: UnreadCommand): HelpCommand {
  const page = { ...parent.page, description: '', options: [], moreOptions: [], aliases: [], manual: undefined };
  return {
    path: pathOf(parent, child),
    parent,
    entry: child,
    family: parent.family,
    page,
    forms: child.forms ?? [],
    children: [],
  };
}
