/** A line as the commands that it runs, in order, or the first thing in it that needs a shell. */
export type ParsedLine = { readonly ok: true; readonly commands: readonly LineCommand[] } | Unsupported;

/** What stands before a command. The first of a line, and one after a line break, has `;`. */
export type Joint = ';' | '&&' | '||' | '|';

/** One program with its words. */
export interface LineCommand {
  readonly joint: Joint;
  /** The program's name comes first. */
  readonly words: readonly LineWord[];
  /** They take effect in this order, after any pipe is joined. */
  readonly redirections: readonly Redirection[];
  /** The operands of the `cd` commands that come before it, in order. */
  readonly folders: readonly string[];
}

/** Stands for `$?` in a word of `echo`, the one place where it is read. No line can hold this character itself. */
export const LAST_STATUS = '\0';

/** A word with its quotes removed and `~` expanded. */
export interface LineWord {
  readonly text: string;
  /** For `expandGlob`, if the word has a wildcard outside quotes. */
  readonly glob?: string;
}

/** Text for stdin, a file (which may be `/dev/null`), or one output sent where the other goes. */
export type Redirection =
  | { readonly fd: 0; readonly text: string }
  | { readonly fd: 0 | 1 | 2; readonly file: string; readonly append?: boolean }
  | { readonly fd: 1 | 2; readonly sameAs: 1 | 2 };

/** Syntax that is not run. The message names it, says what to write, and quotes nothing from the line. */
export interface Unsupported {
  readonly ok: false;
  readonly code: 'unsupported_syntax' | 'too_large';
  readonly message: string;
}
