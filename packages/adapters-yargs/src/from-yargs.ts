import type { Catalog, Environment, VerbDeclaration } from '@verbport/schema-core';

/** An instance of yargs 16, 17 or 18. */
export interface YargsParser {
  readonly parse: (...args: never[]) => unknown;
}

/** Options of `fromYargs`. A command is named by its path, such as `'order list'`; the root is `''`. */
export interface FromYargsOptions {
  /** The source's name. The default is the script name. */
  readonly name?: string;
  /** Commands that are not read, nor anything below them. */
  readonly omit?: readonly string[];
  /** Effects, more names, search words, secrets and corrected types, by command. */
  readonly verbs?: Readonly<Record<string, VerbDeclaration>>;
  /** With `process.env` here, defaults that came from the environment are withheld. */
  readonly env?: Environment;
  /** For all builders together: 20 by default. A command that is not built in time is a gap. */
  readonly timeoutSeconds?: number;
}

/** Reads the whole command tree, even from inside a handler. It runs builders, but no handler, middleware or check. */
export async function fromYargs(parser: YargsParser, options: FromYargsOptions = {}): Promise<Catalog> {
  // Loaded late, so that the program's other commands do not pay for it.
  const { readLive } = await import('./read-live.js');
  return readLive(parser, options);
}
