import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Installs pinned npm packages outside the checkout, once, and gives the folder that holds their `node_modules`. */
export function installPackages(specs: readonly string[]): string {
  const key = createHash('sha256').update(specs.join(' ')).digest('hex').slice(0, 12);
  const folder = join(tmpdir(), 'verbport-third-party', key);
  const stamp = join(folder, 'installed');
  if (existsSync(stamp)) return folder;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true }\n');
  const args = ['install', '--prefix', folder, '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  execFileSync('npm', [...args, ...specs], { cwd: folder, stdio: ['ignore', 2, 2] });
  writeFileSync(stamp, specs.join('\n'));
  return folder;
}
