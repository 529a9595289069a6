import { readFileSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { messageOf } from '@verbport/schema-core';
import { statOf } from '../stamp.js';
import { copyNewBuiltins, noteEntryBuiltins } from './builtin-exports.js';
import { HALTING_FILE, relyOnLinked } from './linked-files.js';
import { isInstalled, loader } from './loader.js';
import { relyOnScope } from './reliances.js';
import { beEager } from './warm-up.js';
import { catchWarnings, holdWarnings } from './warnings.js';
import { watchImports } from './watch-imports.js';

const HALT = 'Halted before the program';
const MAY_ASK_IF_MAIN = /import\s*\.\s*meta\b(?!\.(?:url|dirname|filename|resolve)\b)/;

let required: readonly string[] = [];
let imported: string[] = [];
let linked: ReadonlySet<string> = new Set();
let halts = 0;
const packageTypes = new Map<string, unknown>();

/** Whether Node will take this file for an ES module without having to look inside. */
export function isEsModule(file: string): boolean {
  const manifest = ['.js', ''].includes(extname(file)) ? relyOnScope(dirname(file)) : undefined;
  if (manifest === undefined) return extname(file) === '.mjs';
  if (!packageTypes.has(manifest)) packageTypes.set(manifest, JSON.parse(readFileSync(manifest, 'utf8').trim()).type);
  return packageTypes.get(manifest) === 'module';
}

/**
 * Loads and links an entry file's static imports, which is what Node does before it runs any of them. The program can
 * have had no say in that, whereas it may register hooks or write files before a dynamic import.
 */
export async function linkEntry(entry: string): Promise<void> {
  const url = pathToFileURL(entry).href;
  // `import.meta.main` is settled as a file is compiled, so an entry that may ask is linked as a copy of itself.
  const isCopy = MAY_ASK_IF_MAIN.test(readFileSync(entry, 'utf8'));
  const stopCatching = catchWarnings();
  const relax = beEager();
  const ending = await import(dataUrl(halting([isCopy ? copyOf(entry) : url]))).catch((error) => error);
  relax();
  holdWarnings(stopCatching());
  if (messageOf(ending) !== HALT) throw ending;
  linked = new Set(relyOnLinked());
  noteEntryBuiltins();
  if (linked.has(url) && isCopy) throw new Error('the entry file is imported by its own imports');
}

/** Links the imports of the installed ES modules among these required files. If it cannot, it says so, and throws. */
export function linkRequired(files: readonly string[], onUnlinkable: () => void): void {
  try {
    required = files.filter((file) => isInstalled(file) && isEsModule(file));
    // Copies, so that `require` meets each module itself for the first time, and goes the way that it does when cold.
    if (required.length > 0) linkNow([required.map(copyOf)]);
  } catch (error) {
    onUnlinkable();
    throw error;
  }
}

/**
 * Links the imports of the installed ES modules that earlier calls loaded with `import()`. Each of those is linked as
 * a copy, so that the call reads it and waits as long as it would cold. If it cannot, it says so, and throws.
 */
export function linkImported(urls: readonly string[], entry: string, onUnlinkable: () => void): void {
  const entryUrl = pathToFileURL(entry).href;
  const resolved = new Set(linked);
  const stopWatching = watchImports((url) => resolved.add(url));
  // A module comes before its own imports, so one that no earlier link has reached was imported by name.
  function* graphs(): Generator<string[]> {
    for (const url of urls) {
      if (resolved.has(url)) continue;
      const file = fileURLToPath(url);
      if (file === entry || required.includes(file) || !statOf(file) || !isEsModule(file)) continue;
      imported.push(url);
      yield [copyOf(file)];
    }
  }
  try {
    const hadEntry = linked.has(entryUrl);
    linkNow(graphs(), { mayAwait: true });
    if (entry in loader._cache || linked.has(entryUrl) !== hadEntry)
      throw new Error('the entry file is imported again');
  } catch (error) {
    onUnlinkable();
    throw error;
  } finally {
    stopWatching();
  }
}

/** A built-in module's named exports are copied when it is first imported. Cold, that would be now, after any patching. */
export function beforeRequire(file: string): void {
  if (required.includes(file)) copyBuiltins();
}

/** The same, for an `import()`. */
export function beforeImport(url: string): void {
  if (imported.includes(url)) copyBuiltins();
}

function copyBuiltins(): void {
  [required, imported] = [[], []];
  copyNewBuiltins();
}

function linkNow(graphs: Iterable<readonly string[]>, { mayAwait = false } = {}): void {
  const earlier = new Set(Object.keys(loader._cache));
  const stopCatching = catchWarnings();
  const relax = beEager();
  const before = halts;
  for (const urls of graphs) {
    try {
      new loader('')._compile(halting(urls), `/${halts}${HALTING_FILE}`, 'module');
    } catch (ending) {
      // A graph with a top-level `await` is linked before `require` refuses it, and `import()` can then run it.
      const isAsync = (ending as NodeJS.ErrnoException).code === 'ERR_REQUIRE_ASYNC_MODULE';
      if (messageOf(ending) !== HALT && !(isAsync && mayAwait)) throw ending;
    }
  }
  relax();
  if (stopCatching().length > 0) throw new Error('Node warns about an ES module that the program loads');
  // Linking has made their module objects, with no parent. Were one required first, it might take itself for the entry.
  const orphans = Object.keys(loader._cache).filter((file) => !earlier.has(file));
  const asker = orphans.find((file) => /\bmodule\.parent\b/.test(readFileSync(file, 'utf8')));
  if (asker) throw new Error(`${asker} asks which module required it`);
  if (halts > before) linked = new Set(relyOnLinked());
}

/** A graph is linked whole before any of it runs. Then this one's first import throws, so the others never start. */
function halting(urls: readonly string[]): string {
  return [dataUrl(`throw new Error("${HALT}", ${++halts})`), ...urls]
    .map((url) => `import ${JSON.stringify(url)};`)
    .join('');
}

function dataUrl(source: string): string {
  return `data:text/javascript,${encodeURIComponent(source)}`;
}

function copyOf(file: string): string {
  return `${pathToFileURL(file).href}?copy`;
}
