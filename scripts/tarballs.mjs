// `npm run tarballs -- <folder> <package>...`: builds and packs libraries, with those of ours that they need.
import { mkdirSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ONLY_STDERR, root, runTask, runTool } from './pnpm.mjs';

const known = readdirSync(join(root, 'packages'));
const [folder, ...words] = process.argv.slice(2);
const names = words.map((word) => word.replace('@verbport/', ''));
if (names.length === 0 || !names.every((name) => known.includes(name))) {
  console.error(`Give a folder to write to, and then some of these packages: ${known.join(', ')}.`);
  process.exit(2);
}

// npm runs scripts in the root, but the folder is relative to where the user stands.
const destination = resolve(process.env.INIT_CWD ?? root, folder);
mkdirSync(destination, { recursive: true });
runTask(['build', ...names.map((name) => `--filter=@verbport/${name}`)], ONLY_STDERR);
const filters = names.map((name) => `--filter-prod=@verbport/${name}...`);
runTool(['pnpm', ...filters, 'pack', '--pack-destination', destination], ['ignore', 'ignore', 2]);
console.log(`The tarballs are in ${destination}. Give them all to one "npm install", so that they find each other.`);
