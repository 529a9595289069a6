import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { importedBuiltins } from './builtin-exports.js';
import { loader } from './loader.js';
import { relyOn, relyOnFolders, relyOnRequest, relyOnScope } from './reliances.js';

/** Finds every specifier, and some text that only looks like one, which costs a needless check at worst. */
const SPECIFIER = /\b(?:from|import)\s*["']([^"'\s%]+)["']/g;

/** The made-up file that imports what is to be linked. */
export const HALTING_FILE = '/verbport-halting.mjs';

/** Relies on all that Node has read or looked for while linking, which it cannot be made to forget. Gives the URLs. */
export function relyOnLinked(): string[] {
  const urls = listEsModules();
  for (const url of urls) relyOnEsModule(fileURLToPath(url));
  // Node has read these for the names that they export, following each `module.exports = require(…)`.
  for (const file of Object.keys(loader._cache)) relyOnFile(file);
  for (const key of Object.keys(loader._pathCache)) {
    const [request = '', ...folders] = key.split('\0');
    relyOnRequest(request, folders);
    if (request.startsWith('.')) for (const folder of folders) relyOn(dirname(resolve(folder, request)));
  }
  return urls;
}

/** Only the inspector will say which modules were loaded. This session is within the process, and opens no port. */
function listEsModules(): string[] {
  const session = new (process.getBuiltinModule('node:inspector').Session)();
  const urls: string[] = [];
  session.connect();
  session.on('Debugger.scriptParsed', ({ params }) => {
    if (params.isModule && params.url.startsWith('file:') && !params.url.endsWith(HALTING_FILE)) urls.push(params.url);
  });
  session.post('Debugger.enable');
  session.disconnect();
  if (urls.length === 0) throw new Error('the linked modules could not be listed');
  return urls;
}

function relyOnEsModule(file: string): void {
  relyOnFile(file);
  for (const [, specifier = ''] of readFileSync(file, 'utf8').matchAll(SPECIFIER)) {
    // The path as it is written may lead through a link, which the real path does not show.
    if (/^(\.{1,2}\/|\/\w|file:\/\/\/)/.test(specifier)) relyOn(fileURLToPath(new URL(specifier, pathToFileURL(file))));
    else if (isBuiltin(specifier)) importedBuiltins.add(specifier);
    else relyOnRequest(specifier, loader._nodeModulePaths(dirname(file)));
  }
}

function relyOnFile(file: string): void {
  if (!relyOn(file)) throw new Error(`${file} has gone`);
  relyOnScope(dirname(file));
  relyOnFolders(dirname(file));
}
