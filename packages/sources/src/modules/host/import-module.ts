import Module, { createRequire } from 'node:module';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ModuleBuild } from '../messages.js';
import { initialize, load, resolve } from './hooks.js';

/** The private method by which a `require` extension hands Node its source. */
interface Compiling {
  readonly _compile: (source: string, file: string) => void;
}

/** Imports the module. Plain JavaScript is left entirely to Node. */
export function importModule({ file, scripts, imports }: ModuleBuild): Promise<object> {
  if (Object.keys(scripts).length > 0) {
    process.setSourceMapsEnabled(true);
    addHooks({ scripts, imports });
    teachRequire(scripts);
  }
  return import(pathToFileURL(file).href);
}

// Node 26 deprecates `register`. Its successor is missing from Node 20, and did not settle until Node 24.
function addHooks(data: Pick<ModuleBuild, 'scripts' | 'imports'>): void {
  const { registerHooks } = Module as { registerHooks?: (hooks: object) => unknown };
  if (registerHooks && Number.parseInt(process.versions.node, 10) >= 24) {
    initialize(data);
    registerHooks({ resolve, load });
  } else Module.register(new URL('function-hooks.mjs', import.meta.url), { data });
}

// On Node 20, `require` does not pass through module hooks.
function teachRequire(scripts: ModuleBuild['scripts']): void {
  const { extensions } = createRequire(import.meta.url);
  for (const extension of new Set(Object.keys(scripts).map((path) => extname(path)))) {
    extensions[extension] = (module, file) => {
      const script = scripts[file];
      if (!script) throw new Error(`${file} was not compiled, since no import names it. Import it by a literal path.`);
      (module as unknown as Compiling)._compile(script.source, file);
    };
  }
}
