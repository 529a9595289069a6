import { existsSync } from 'node:fs';
import { dirname, extname, join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readJsonFile } from '../files/json-document.js';

const EXTENSIONS = ['.js', '.mjs', '.cjs', '.json'];

/** The spec in a file. A module's top level runs, as a config's does; the functions inside its spec never do. */
export async function loadSpecFile(file: string): Promise<unknown> {
  if (!existsSync(file)) throw new Error('There is no such file.');
  if (!/\.[cm]?[jt]s$/i.test(file)) return readJsonFile(file).value;
  if (!EXTENSIONS.includes(extname(file))) {
    throw new Error(`A spec must end in ${EXTENSIONS.join(', ')}. Compile one that is written in TypeScript first.`);
  }
  const module: { default?: unknown } = await import(pathToFileURL(file).href);
  if (module.default === undefined) throw new Error('It has no default export. Export the spec as its default.');
  return module.default;
}

/** The file for a `loadSpec` name. Names start at the root of a collection, and the spec may be in a folder of that. */
export function findNeighbour(specFile: string, name: string): string {
  const steps = name.split(/[/\\]/);
  if (steps.some((step) => step === '' || step === '..')) throw new Error('its name leads out of the folder of specs');
  const folder = dirname(specFile);
  const shared = steps.findLastIndex((_, index) => folder.endsWith(sep + steps.slice(0, index + 1).join(sep)));
  const bases = [join(folder, ...steps), join(folder, ...steps.slice(shared + 1))];
  const stems = bases.flatMap((base) => [base, join(base, 'index')]);
  const found = stems.flatMap((stem) => EXTENSIONS.map((extension) => stem + extension)).find(existsSync);
  if (!found) throw new Error(`there is no ${name}.js or ${name}.json beside the spec`);
  return found;
}
