import type { Gap } from '@verbport/schema-core';
import type { Family } from '../family/family.js';
import type { CommandEntry, Page } from '../page/page.js';
import type { Form } from '../usage/grammar.js';

/** A command whose help has been read. */
export interface HelpCommand {
  readonly path: readonly string[];
  readonly parent?: HelpCommand;
  /** How its parent listed it. */
  readonly entry?: CommandEntry;
  readonly family: Family;
  /** Its own help, or its parent's if that is all there is. */
  readonly page: Page;
  readonly forms: readonly Form[];
  /** Its parser read a help flag after its name, and printed the parent's page. */
  readonly readsOptionsAnywhere?: boolean;
  /** Its subcommands, whether or not they could be read. */
  readonly children: readonly UnreadCommand[];
}

/** What asking for a command's help came to. */
export type ProbeResult = HelpCommand | Gap;

/** A subcommand that is yet to be read. */
export interface UnreadCommand extends CommandEntry {
  /** Its forms, where its parent's usage lines show them. */
  readonly forms?: readonly Form[];
  /** Only usage lines name it. */
  readonly isUnlisted?: boolean;
}

/** Commands by their paths, each as one string. */
export function commandsByPath(commands: readonly HelpCommand[]): Map<string, HelpCommand> {
  return new Map(commands.map((command) => [command.path.join(' '), command]));
}

/** Whether a command has no help but its parent's. */
export function isOnParentsPage({ page, parent }: HelpCommand): boolean {
  return page.text === parent?.page.text;
}
