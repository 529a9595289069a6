import Module from 'node:module';

/** A CommonJS module, as Node's loader has it. */
export interface LoadedModule {
  readonly id: string;
  filename: string | null;
  paths: readonly string[];
  exports: unknown;
  require: (request: string) => unknown;
  load: LoadFile;
  _compile: Compile;
  [flag: symbol]: unknown;
}

/** Reads a file and runs it as this module. */
export type LoadFile = (this: LoadedModule, filename: string) => void;

/** Turns a file's text into a function, and calls it. */
export type Compile = (this: LoadedModule, content: string, filename: string, format?: string) => unknown;

/** The undocumented parts of Node's CommonJS loader that a spare uses. */
interface Loader {
  new (id: string): LoadedModule;
  readonly prototype: LoadedModule;
  readonly wrap: unknown;
  readonly wrapper: readonly string[];
  readonly _cache: Record<string, unknown>;
  readonly _extensions: Record<string, ((module: LoadedModule, filename: string) => void) | undefined>;
  /** By the request and the folders to look in, joined with NUL. */
  _pathCache: Record<string, string>;
  runMain: () => void;
  register?: () => unknown;
  registerHooks?: () => unknown;
  _findPath(request: string, folders: readonly string[]): string | false;
  _nodeModulePaths(folder: string): string[];
  _resolveFilename(request: string, parent: Pick<LoadedModule, 'filename' | 'paths'>): string;
}

/** Node's CommonJS loader. */
export const loader = Module as unknown as Loader;

/** Whether a path lies within an installed package. */
export function isInstalled(path: string): boolean {
  return path.includes('/node_modules/');
}
