import { readFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname, extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf } from '@verbport/schema-core';
import { HALTING_FILE, relyOnLinked } from './linked-files.js';
import { isInstalled, loader } from './loader.js';
import { relyOnScope } from './reliances.js';
import { beEager } from './warm-up.js';
import { catchWarnings, holdWarnings } from './warnings.js';

const HALT = 'Halted before the program';
const MAY_ASK_IF_MAIN = /import\s*\.\s*meta\b(?!\.(?:url|dirname|filename|resolve)\b)/;

let required: readonly string[] = [];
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
  if (relyOnLinked().includes(url) && isCopy) throw new Error('the entry file is imported by its own imports');
}

/** Links the imports of the installed ES modules among these required files. If it cannot, it says so, and throws. */
export function linkRequired(files: readonly string[], onUnlinkable: () => void): void {
  try {
    required = files.filter((file) => isInstalled(file) && isEsModule(file));
    // Copies, so that `require` meets each module itself for the first time, and goes the way that it does when cold.
    if (required.length > 0) linkNow(required.map(copyOf));
  } catch (error) {
    onUnlinkable();
    throw error;
  }
}

/** A built-in module's named exports are copied when it is first imported. Cold, that would be now, after any patching. */
export function beforeRequire(file: string): void {
  if (!required.includes(file)) return;
  required = [];
  syncBuiltinESMExports();
}

function linkNow(urls: readonly string[]): void {
  const earlier = new Set(Object.keys(loader._cache));
  const stopCatching = catchWarnings();
  const relax = beEager();
  try {
    new loader('')._compile(halting(urls), HALTING_FILE, 'module');
  } catch (ending) {
    if (messageOf(ending) !== HALT) throw ending;
  }
  relax();
  if (stopCatching().length > 0) throw new Error('Node warns about an ES module that the program requires');
  // Linking has made their module objects, with no parent. Were one required first, it might take itself for the entry.
  const orphans = Object.keys(loader._cache).filter((file) => !earlier.has(file));
  const asker = orphans.find((file) => /\bmodule\.parent\b/.test(readFileSync(file, 'utf8')));
  if (asker) throw new Error(`${asker} asks which module required it`);
  relyOnLinked();
}

/** A graph is linked whole before any of it runs. Then this one's first import throws, so the others never start. */
function halting(urls: readonly string[]): string {
  return [dataUrl(`throw new Error("${HALT}")`), ...urls].map((url) => `import ${JSON.stringify(url)};`).join('');
}

function dataUrl(source: string): string {
  return `data:text/javascript,${encodeURIComponent(source)}`;
}

function copyOf(file: string): string {
  return `${pathToFileURL(file).href}?copy`;
}
