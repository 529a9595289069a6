import { execFileSync } from 'node:child_process';
import type { SourceDescription } from '@verbport/sources';
import { bareEnv, hasStoreServer, scratchFolder, startStoreServer, TOOLCHAIN_ENV } from '@verbport/test-kit';
import { type Contents, contentsOf } from '../help-programs/folder-contents.js';
import { startPostgres } from './postgres.js';

// These ask a service that we cannot start, but for the commands that read only their own settings.
const NEEDS_A_SERVICE = /^(curl|gh(?! config)|kubectl(?! config)|docker(?! context))\b/;

const FILES = {
  'README.md': '# Shop\nhello there\n',
  'package.json': '{ "name": "shop", "version": "1.0.0", "scripts": { "build": "true" } }\n',
  'Cargo.toml': '[package]\nname = "shop"\nversion = "1.0.0"\nedition = "2021"\n',
  'Cargo.lock': 'version = 3\n\n[[package]]\nname = "shop"\nversion = "1.0.0"\n',
  'src/main.rs': 'fn main( ){}\n',
  'main.tf': 'output "name" {\n value="shop"\n}\n',
};

const SET_UP = `
tar -czf old.tgz README.md
if command -v sqlite3; then sqlite3 shop.db 'create table orders (id, cents); insert into orders values (1, 250)'; fi
git init -q -b main && git config user.name Shop && git config user.email shop@example.com
git remote add origin ../nowhere && git add . && git commit -qm Start
echo stashed >> README.md && git stash -q && echo edited >> README.md && echo new > untracked.txt`;

/** What the packs' examples speak of: a repository with work in it, and databases on loopback. */
export interface Project {
  readonly folder: string;
  /** What points a program at the project's database. */
  readonly keysOf: (program: string) => SourceDescription;
  readonly canRun: (line: string) => boolean;
  /** What its files and its databases hold. */
  readonly state: () => Contents;
  readonly close: () => Promise<void>;
}

/** Makes the project, and gives this process a bare environment for the programs that it starts. */
export async function prepareProject(): Promise<Project> {
  const folder = scratchFolder(FILES);
  const env = bareEnv({
    LANG: 'C.UTF-8',
    GH_TELEMETRY: 'false',
    CARGO_NET_OFFLINE: 'true',
    ...TOOLCHAIN_ENV,
  });
  process.env = env;
  const run = (script: string): string => execFileSync('bash', ['-ec', script], { cwd: folder, env, encoding: 'utf8' });
  run(SET_UP);
  const redis = hasStoreServer() ? await startStoreServer() : undefined;
  const postgres = await startPostgres();
  const keys: Record<string, SourceDescription | undefined> = {
    'redis-cli': redis && { leadingArgs: ['-p', String(redis.port)] },
    'valkey-cli': redis && { leadingArgs: ['-p', String(redis.port)] },
    psql: postgres && { env: postgres.env },
  };
  const databaseScripts = [
    redis ? `redis-cli -p ${redis.port} info persistence | grep changes_since` : '',
    postgres ? postgres.stateScript : '',
  ];
  return {
    folder,
    keysOf: (program) => keys[program] ?? {},
    canRun: (line) =>
      !NEEDS_A_SERVICE.test(line) && Object.keys(keys).every((name) => keys[name] || !line.startsWith(name)),
    state: () => new Map([...contentsOf(folder), ['the databases', run(databaseScripts.join('\n'))]]),
    close: async () => {
      await redis?.kill();
      postgres?.stop();
    },
  };
}
