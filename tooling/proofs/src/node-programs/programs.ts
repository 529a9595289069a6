import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { bareEnv, installPackages, scratchFolder } from '@verbport/test-kit';

/** A published program, and what it needs in order to show its commands offline. */
export interface Program {
  readonly bin: string;
  /** The first is the program itself. */
  readonly packages: readonly string[];
  readonly files?: Readonly<Record<string, string>>;
  readonly env?: Readonly<Record<string, string>>;
}

/** An installed program in a folder of its own. */
export interface Installed {
  readonly executable: string;
  readonly cwd: string;
  readonly env: Record<string, string>;
}

/** The programs that are read. wrangler is the last release that runs on Node 20. */
export const PROGRAMS: readonly Program[] = [
  { bin: 'knex', packages: ['knex@3.3.0'] },
  { bin: 'typeorm', packages: ['typeorm@1.1.4'] },
  { bin: 'sequelize', packages: ['sequelize-cli@6.6.5', 'sequelize@6.37.8'] },
  { bin: 'nest', packages: ['@nestjs/cli@12.0.15'] },
  { bin: 'pm2', packages: ['pm2@7.0.4'], env: { PM2_DISABLE_VERSION_CHECK: 'true', PM2_DISCRETE_MODE: 'true' } },
  { bin: 'playwright', packages: ['playwright@1.66.1'] },
  { bin: 'firebase', packages: ['firebase-tools@15.38.1'] },
  {
    bin: 'nx',
    packages: ['nx@24.1.1'],
    files: { 'package.json': '{}', 'nx.json': '{ "neverConnectToCloud": true, "analytics": false }' },
    env: { NX_DAEMON: 'false', NX_NO_CLOUD: 'true', NX_SKIP_VSCODE_EXTENSION_INSTALL: 'true' },
  },
  {
    bin: 'wrangler',
    packages: ['wrangler@4.86.0'],
    env: { WRANGLER_SEND_METRICS: 'false', WRANGLER_SEND_ERROR_REPORTS: 'false', WRANGLER_HIDE_BANNER: 'true' },
  },
];

/** Installs a program, and makes a new project folder that has it among its dependencies. */
export function install(program: Program, files = program.files): Installed {
  const modules = join(installPackages(program.packages), 'node_modules');
  const cwd = scratchFolder(files);
  symlinkSync(modules, join(cwd, 'node_modules'), 'junction');
  return { executable: join(modules, '.bin', program.bin), cwd, env: bareEnv(program.env) };
}
