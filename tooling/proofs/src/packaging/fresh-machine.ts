import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { scratchFolder } from '@verbport/test-kit';

// What `npm run` and our own scripts have set. The rest stays, since it may say how to reach the registry.
const FROM_THIS_RUN = /^(npm_(?!config_)|npm_config_(local_prefix|user_agent|loglevel)$|INIT_CWD$|VERBPORT_|TURBO_)/;
const OUR_TOOLS = ['pnpm', 'pnpx', 'corepack', 'turbo', 'tsc', 'verbport'];

/** The environment of someone who has Node and npm, and none of this project's tools. */
export const FRESH_ENV: Record<string, string> = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !FROM_THIS_RUN.test(name))),
  PATH: folderOfOtherTools(),
  VERBPORT_CACHE: scratchFolder(),
  BOOKS_FILE: join(scratchFolder(), 'books.json'),
  NOTES_FILE: join(scratchFolder(), 'notes.json'),
  // The first build from source is real, and spares the others.
  TURBO_CACHE_DIR: scratchFolder(),
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
  npm_config_update_notifier: 'false',
};

/** Runs a command as that person, and gives its stdout. Throws all that it said if it fails. */
export function run(cwd: string, command: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd, env: FRESH_ENV, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')}\n${error?.message ?? stdout + stderr}`);
  return stdout;
}

function folderOfOtherTools(): string {
  const folders = (process.env.PATH ?? '').split(delimiter).filter((path) => existsSync(path));
  const tools = folders
    .filter((folder) => !folder.includes('node_modules'))
    .flatMap((folder) => readdirSync(folder).map((name) => [name, join(folder, name)] as const))
    .filter(([name]) => !OUR_TOOLS.includes(name));
  const bin = scratchFolder();
  for (const [name, path] of new Map(tools.reverse())) symlinkSync(path, join(bin, name));
  return bin;
}
