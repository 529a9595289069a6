import type { Gap } from '@verbport/schema-core';
import type { Family } from '../family/family.js';
import type { CommandEntry, Page } from '../page/page.js';
import type { Form } from '../usage/grammar.js';

/** A command whose help has been read. */
export interface Command {
  readonly path: readonly string[];
  readonly parent?: Command;
  /** How its parent listed it. */
  readonly entry?: CommandEntry;
  readonly family: Family;
  /** Its own help, or its parent's if that is all there is. */
  readonly page: Page;
  readonly forms: readonly Form[];
  /** Its parser read a help flag after its name, and printed the parent's page. */
  readonly readsOptionsAnywhere?: boolean;
  /** Its subcommands, whether or not they could be read. */
  readonly children: readonly Child[];
}

/** What asking for a command's help came to. */
export type Finding = Command | Gap;

/** A subcommand that is yet to be read. */
export interface Child extends CommandEntry {
  /** Its forms, where its parent's usage lines show them. */
  readonly forms?: readonly Form[];
  /** Only usage lines name it. */
  readonly isUnlisted?: boolean;
}

/** Commands by their paths, each as one string. */
export function commandsByPath(commands: readonly Command[]): Map<string, Command> {
  return new Map(commands.map((command) => [command.path.join(' '), command]));
}

/** Whether a command has no help but its parent's. */
export function isOnParentsPage({ page, parent }: Command): boolean {
  return page.text === parent?.page.text;
}
