import type { Signatures } from '@verbport/adapters-function';

/** All that the compiler has to say about a module, as plain data. Paths are absolute. */
export interface CompiledModule {
  readonly signatures: Signatures;
  /** The JavaScript of each TypeScript file that it imports, itself included. */
  readonly scripts: Readonly<Record<string, Script>>;
  /** For each importing file, the local file that each specifier means. */
  readonly imports: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** What the answer depends on: the files that were read, and the paths where nothing was found. */
  readonly inputs: readonly string[];
}

/** One compiled file. */
export interface Script {
  readonly format: 'module' | 'commonjs';
  readonly source: string;
}
