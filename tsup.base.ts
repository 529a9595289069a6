import type { Options } from 'tsup';
import { bundledLicenses } from './tsup.licenses.js';

/** An ESM library. `tsc` writes the declarations, since tsup cannot drive TypeScript 7. */
export function library(entry: Options['entry'], options: Options = {}): Options {
  const esbuildPlugins = [...(options.esbuildPlugins ?? []), bundledLicenses];
  return {
    entry,
    format: 'esm',
    target: 'node20',
    removeNodeProtocol: false,
    silent: true,
    ...options,
    esbuildPlugins,
  };
}

/**
 * Files that are started by path (preloads, workers). Each is self-contained, in `dist/standalone`,
 * so that the bundled console can ship a copy beside itself.
 */
export function standalone(entry: Record<string, string>, options: Options = {}): Options {
  return library(entry, { outDir: 'dist/standalone', format: 'cjs', splitting: false, noExternal: [/./], ...options });
}
