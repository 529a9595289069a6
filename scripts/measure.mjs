// `npm run bench -- <name>` and `npm run proof -- <name>` run `tooling/<package>/src/<name>/main.ts`.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ONLY_STDERR, root, runTask } from './pnpm.mjs';

const [folder, name, ...args] = process.argv.slice(2);
const sources = join(root, 'tooling', folder, 'src');
const names = readdirSync(sources).filter((entry) => existsSync(join(sources, entry, 'main.ts')));
if (!names.includes(name)) {
  console.error(`Name one of: ${names.join(', ')}.`);
  process.exit(2);
}

runTask(['build'], ONLY_STDERR);
const loader = pathToFileURL(createRequire(sources).resolve('tsx')).href;
const { status } = spawnSync(process.execPath, ['--import', loader, join(sources, name, 'main.ts'), ...args], {
  cwd: process.env.INIT_CWD,
  stdio: 'inherit',
});
process.exit(status ?? 1);
