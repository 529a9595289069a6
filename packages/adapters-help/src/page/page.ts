/** What one help text says, before any parser's habits are applied. */
export interface Page {
  /** The whole text, with no colour or boxes. */
  readonly text: string;
  readonly description: string;
  /** One line for each way to call the command, the program's name included. */
  readonly usage: readonly string[];
  readonly options: readonly OptionEntry[];
  /** Options from outside its lists, or from its manual. They never change the names of the others. */
  readonly moreOptions: readonly OptionEntry[];
  readonly commands: readonly CommandEntry[];
  /** The rows that explain positionals, or literal words in their place. */
  readonly operands: readonly Row[];
  /** The command's other names, each perhaps with the words before it. */
  readonly aliases: readonly string[];
  /** The text of its manual. */
  readonly manual?: string;
  /** Its manual was wanted, and could not be read. */
  readonly lacksManual?: boolean;
}

/** One line of a two-column list, with its wrapped lines joined. */
export interface Row {
  readonly term: string;
  readonly description: string;
}

/** How an option is written: `-o, --output <file>`. */
export interface OptionTerm {
  readonly flags: readonly string[];
  /** One for each value that follows the flag, as written. */
  readonly placeholders: readonly string[];
  /** What the help shows between the long flag, or else the short one, and its value. */
  readonly join: '=' | ' ' | '';
  readonly isValueOptional: boolean;
  /** Marked with an ellipsis. */
  readonly repeats: boolean;
  /** Where the value is optional, the short flags that are shown with none, or with one that is required. */
  readonly aliasTakes?: Readonly<Record<string, 'none' | 'value'>>;
}

/** An option as a page lists it. */
export interface OptionEntry extends OptionTerm {
  readonly description: string;
  /** Listed under a heading that gives it to other commands too. */
  readonly isGlobal?: boolean;
}

/** A subcommand as its parent lists it. */
export interface CommandEntry {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly summary: string;
  /** What the list shows after its name. */
  readonly operands?: string;
  /** Set when it is only a shortcut, which may run anything and so is never asked for help. */
  readonly standsFor?: string;
  /** Set for a separate program that the parent merely found, and that may not know a help flag. */
  readonly isExternal?: boolean;
}
