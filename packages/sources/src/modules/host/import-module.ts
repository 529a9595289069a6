import { createRequire, register } from 'node:module';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Load } from '../messages.js';

/** The private method by which a `require` extension hands Node its source. */
interface Compiling {
  readonly _compile: (source: string, file: string) => void;
}

/** Imports the module. Plain JavaScript is left entirely to Node. */
export function importModule({ file, scripts, imports }: Load): Promise<object> {
  if (Object.keys(scripts).length > 0) {
    process.setSourceMapsEnabled(true);
    register(new URL('function-hooks.mjs', import.meta.url), { data: { scripts, imports } });
    teachRequire(scripts);
  }
  return import(pathToFileURL(file).href);
}

// On Node 20, `require` does not pass through module hooks.
function teachRequire(scripts: Load['scripts']): void {
  const { extensions } = createRequire(import.meta.url);
  for (const extension of new Set(Object.keys(scripts).map((path) => extname(path)))) {
    extensions[extension] = (module, file) => {
      const script = scripts[file];
      if (!script) throw new Error(`${file} was not compiled, since no import names it. Import it by a literal path.`);
      (module as unknown as Compiling)._compile(script.source, file);
    };
  }
}
