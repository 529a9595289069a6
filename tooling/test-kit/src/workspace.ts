import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bareEnv } from './bare-env.js';
import { scratchFolder } from './scratch-folder.js';

const GENERATED = /^(\.git|\.reports|\.turbo|dist|node_modules)$|\.bundled_/;

/** The root of the checkout. */
export const ROOT = fileURLToPath(new URL('../../../', import.meta.url));

/** A package of this workspace: its manifest, and its folder from the root. */
export interface WorkspacePackage {
  readonly folder: string;
  readonly name: string;
  readonly private?: boolean;
  readonly exports?: Readonly<Record<string, string | { readonly types: string; readonly default: string }>>;
}

/** Every package of the workspace, the private ones too. */
export function workspacePackages(): WorkspacePackage[] {
  return ['apps', 'packages', 'tooling']
    .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => `${group}/${name}`))
    .filter((folder) => existsSync(join(ROOT, folder, 'package.json')))
    .map((folder) => ({ ...JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8')), folder }));
}

/** The packages that a release publishes. */
export function publishedPackages(): WorkspacePackage[] {
  return workspacePackages().filter((manifest) => !manifest.private);
}

/** A copy of the checkout's sources as they are now, in a git repository of its own. */
export function copyOfCheckout(): string {
  const cwd = scratchFolder();
  cpSync(ROOT, cwd, { recursive: true, filter: (path) => path === ROOT || !GENERATED.test(basename(path)) });
  const git = (...args: string[]): unknown => execFileSync('git', args, { cwd, env: bareEnv() });
  git('init', '--quiet', '--initial-branch=main');
  git('add', '--all');
  git('-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '--quiet', '--message=Copy');
  return cwd;
}
