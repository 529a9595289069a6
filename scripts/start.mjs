// `npm start`: installs and builds when the sources have changed, then becomes the console.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildConsole, root } from './pnpm.mjs';

const GENERATED = /^(node_modules|dist|\..*)$/;
const SOURCE = /\.([cm]?[jt]s|json|md)$/;
const SETTINGS = ['pnpm-lock.yaml', 'tsconfig.base.json', 'tsup.base.ts', 'tsup.licenses.ts'];
const entry = join(root, 'apps/console/dist/verbport.js');
const stampFile = join(root, 'node_modules/.verbport-stamp');

/**
 * @param {string} folder
 * @returns {string[]} A line for each source file that changes when the file does.
 */
function describeSources(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((child) => {
    const path = join(folder, child.name);
    if (GENERATED.test(child.name)) return [];
    if (child.isDirectory()) return describeSources(path);
    return SOURCE.test(child.name) ? [`${path} ${statSync(path).mtimeMs}`] : [];
  });
}

const sources = ['apps', 'packages', 'tooling'].flatMap((folder) => describeSources(join(root, folder)));
const settings = SETTINGS.map((name) => readFileSync(join(root, name)));
const stamp = createHash('sha256')
  .update([...sources, ...settings].join('\n'))
  .digest('hex');
if (!existsSync(entry) || !existsSync(stampFile) || readFileSync(stampFile, 'utf8') !== stamp) {
  buildConsole();
  writeFileSync(stampFile, stamp);
}

// npm runs scripts in the root, but paths on the command line are relative to where the user stands.
process.chdir(process.env.INIT_CWD ?? root);
const args = process.argv.slice(2);
process.argv = [process.execPath, entry, ...(args.length > 0 ? args : ['serve', '--example'])];
await import(pathToFileURL(entry).href);
