import fs from 'node:fs';
import { dirname, extname } from 'node:path';
import { stampOf, statOf } from '../stamp.js';
import { type CompiledCommonJs, compileModule } from './compile-module.js';
import { isInstalled, loader } from './loader.js';
import { isOlderThanUs, relyOnScope } from './reliances.js';
import { beEager } from './warm-up.js';

const MAX_SOURCE_BYTES = 48 * 2 ** 20;

/** A CommonJS file that was read and compiled, or a JSON file that was read and parsed. */
export type PreparedFile =
  | { readonly source: string; readonly run: CompiledCommonJs; readonly hasSourceMap: boolean }
  | { readonly value: unknown };

const files = new Map<string, PreparedFile & { readonly stamp: string }>();
let sourceBytes = 0;

/** Whether a file of this name is one that Node loads by itself, as JavaScript or JSON. */
export function isPreparable(file: string): boolean {
  return file.startsWith('/') && ['.js', '.cjs', '.mjs', '.json', ''].includes(extname(file));
}

/** Reads and compiles these files ahead of the call. It runs none of them. */
export function prepareFiles(paths: readonly string[]): void {
  for (const file of paths.filter(isInstalled)) readScope(file);
  const relax = beEager();
  for (const file of paths) {
    try {
      prepareFile(file);
    } catch {
      // It is an ES module, or broken. The call will find out which.
    }
  }
  relax();
}

/** What was prepared of a file, once, and only if the file is still the same: the call itself may have written it. */
export function takeFile(file: string): PreparedFile | undefined {
  const prepared = files.get(file);
  files.delete(file);
  return prepared && prepared.stamp === stampOf(statOf(file)) ? prepared : undefined;
}

function prepareFile(file: string): void {
  const stats = statOf(file);
  if (!stats?.isFile() || !isOlderThanUs(stats.ctimeMs) || sourceBytes + stats.size > MAX_SOURCE_BYTES) return;
  sourceBytes += stats.size;
  const stamp = stampOf(stats);
  const source = fs.readFileSync(file, 'utf8');
  if (extname(file) === '.json') files.set(file, { stamp, value: JSON.parse(source) });
  else
    files.set(file, {
      stamp,
      source,
      run: compileModule(source, file),
      hasSourceMap: /sourceMappingURL=/.test(source),
    });
}

/** Has Node read and remember the package.json that says what kind of module this is. */
function readScope(file: string): void {
  relyOnScope(dirname(file));
  try {
    loader._resolveFilename(file, { filename: file, paths: loader._nodeModulePaths(dirname(file)) });
  } catch {
    // The call will throw the same.
  }
}
