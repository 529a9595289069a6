import type { Reject, Verb } from '@verbport/schema-core';

/** The habits of one kind of argument parser. */
export interface Family {
  readonly name: string;
  /** Any one of these in a help text shows that this parser wrote it. */
  readonly marks: readonly RegExp[];
  /** It reads `--name=value`, whatever its help shows, and takes any value that way. */
  readonly readsEquals?: boolean;
  /** How a value that starts with a dash can follow a short flag. Absent means that it cannot. */
  readonly shortDashJoin?: '=' | ' ';
  /** How a value can share a word with a short flag, if not as in getopt. */
  readonly shortValues?: Verb['shortValues'];
  /** It reads no option after the first operand. */
  readonly stopsAtOperand?: boolean;
  /** Each of its commands takes the options of all the others. */
  readonly sharesOptions?: boolean;
  /** Everything after `--` is a positional. */
  readonly endsOptions?: boolean;
  /** A flag whose value is optional takes only an attached one, never the next token. */
  readonly attachesOptionalValues?: boolean;
  /** A switch goes off with `--name=false`. */
  readonly readsFalse?: boolean;
  /** The parser writes the usage line itself, so what it shows as required is. */
  readonly writesUsage?: boolean;
  /** Its placeholders are the names of Go types. */
  readonly showsGoTypes?: boolean;
  /** `--name A B` gives one option several values. */
  readonly spreadsLists?: boolean;
  /** `<a|b>` lists every choice. People also write it for kinds of value. */
  readonly bracketsChoices?: boolean;
  /** Its help does not say which options take a value. */
  readonly hidesValues?: boolean;
  /** A switch may swallow the token after it, so options go last. */
  readonly putsOptionsLast?: boolean;
  /** Where a parent's options go, if its usage line is no guide. */
  readonly parentOptions?: 'before' | 'after';
  /** `--help` after a command opens its manual, and `-h` prints its usage. */
  readonly hasManuals?: boolean;
  /** One of its commands may take `--help` as an operand, so the flag goes before the command's name. */
  readonly asksHelpFirst?: boolean;
  /** It takes a lone dash and a negative number for flags. */
  readonly rejectsPlainDashes?: boolean;
  /** A `COMMAND` that its page does not explain stands for any other program, with the rest of the line. */
  readonly hasExternalCommands?: boolean;
  /** Its list of commands gives each one's whole form. */
  readonly listsForms?: boolean;
  /** Turns a habit of its usage lines into the common notation. */
  readonly rewriteForm?: (form: string) => string;
  /** It answers `__complete` with its flags. */
  readonly completes?: boolean;
  /** Added to the environment of its probes. */
  readonly env?: Readonly<Record<string, string>>;
  /** What its commands need in a scratch folder before they print help: files, and variables that name paths in it. */
  readonly scratch?: Readonly<Record<'files' | 'paths', Readonly<Record<string, string>>>>;
  readonly valueRejects?: readonly Reject[];
  readonly operandRejects?: readonly Reject[];
  /** What it rejects on Windows, in place of those. */
  readonly onWindows?: Pick<Family, 'valueRejects' | 'operandRejects'>;
}
