import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { installPackages } from './install-packages.js';
import { scratchFolder } from './scratch-folder.js';

/** Offline work for a published Node program that can be done again and again. */
export interface RepeatedCall {
  /** The first is the program itself. */
  readonly packages: readonly string[];
  readonly bin: string;
  readonly files: Readonly<Record<string, string>>;
  /** The call as an agent makes it. */
  readonly input: { readonly command: string; readonly arguments?: Readonly<Record<string, unknown>> };
  /** The same call as a shell makes it. */
  readonly argv: readonly string[];
  readonly isEsModule?: boolean;
}

/** The calls that warm starts are timed and proved on. */
export const REPEATED_CALLS: readonly RepeatedCall[] = [
  {
    packages: ['knex@3.3.0'],
    bin: 'knex',
    files: { 'knexfile.js': "module.exports = { client: 'pg' };" },
    input: { command: 'seed:make', arguments: { name: 'users' } },
    argv: ['seed:make', 'users'],
  },
  {
    packages: ['typeorm@1.1.4'],
    bin: 'typeorm',
    files: {},
    input: { command: 'migration:create', arguments: { path: 'm/Init', timestamp: 1 } },
    argv: ['migration:create', 'm/Init', '--timestamp', '1'],
  },
  {
    packages: ['sequelize-cli@6.6.5', 'sequelize@6.37.8'],
    bin: 'sequelize',
    files: {},
    input: { command: 'init:migrations' },
    argv: ['init:migrations'],
  },
  {
    packages: ['firebase-tools@15.38.1'],
    bin: 'firebase',
    files: {},
    input: { command: 'experiments:list' },
    argv: ['experiments:list'],
  },
  esModuleCall('prettier@3.10.3', ['a.js'], { 'a.js': 'const a = {b:1}' }),
  esModuleCall('stylelint@16.26.1', ['a.css'], {
    'a.css': 'a { color: #fff; }',
    '.stylelintrc.json': '{ "rules": { "color-no-invalid-hex": true } }',
  }),
  esModuleCall('svgo@4.1.0', ['a.svg', '--output=-'], {
    'a.svg': '<svg xmlns="http://www.w3.org/2000/svg"><g><rect width="1" height="1"/></g></svg>',
  }),
];

/** A new project folder that holds a call's files and has its program installed. */
export function projectFor({ packages, bin, files }: RepeatedCall): { cwd: string; executable: string } {
  const modules = join(installPackages(packages), 'node_modules');
  const cwd = scratchFolder(files);
  symlinkSync(modules, join(cwd, 'node_modules'), 'junction');
  return { cwd, executable: join(modules, '.bin', bin) };
}

function esModuleCall(name: string, argv: readonly string[], files: RepeatedCall['files']): RepeatedCall {
  const bin = name.slice(0, name.indexOf('@'));
  return { packages: [name], bin, files, input: { command: [bin, ...argv].join(' ') }, argv, isEsModule: true };
}
