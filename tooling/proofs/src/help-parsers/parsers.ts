import { execFileSync } from 'node:child_process';
import { copyFileSync, cpSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { installPackages, scratchFolder } from '@verbport/test-kit';

/** A small program on a real parser that prints what it was given. */
export interface Parser {
  readonly name: string;
  /** The path of the verb that is tried. */
  readonly path: string;
  /** Builds the program, and gives its command. */
  readonly build: () => string[];
}

const ECHO = fileURLToPath(new URL('echo', import.meta.url));
const DEBIAN_GO = '/usr/share/gocode';
const DEBIAN_CRATES = ['source.crates-io.replace-with="debian"', 'source.debian.directory="/usr/share/cargo/registry"'];
const NODE_PARSERS = [
  'cac@7.1.1',
  'sade@1.8.1',
  'meow@13.2.0',
  'citty@0.2.2',
  'clipanion@4.0.0-rc.4',
  'commander@14.0.3',
];

/** The parsers that are tried. */
export const PARSERS: readonly Parser[] = [
  { name: 'argparse', path: 'put', build: () => python('with_argparse.py') },
  { name: 'optparse', path: '', build: () => python('with_optparse.py') },
  { name: 'click', path: 'put', build: () => python('with_click.py') },
  { name: 'typer', path: 'put', build: () => python('with_typer.py') },
  { name: 'cleo', path: 'order put', build: () => python('with_cleo.py') },
  { name: 'cobra', path: 'put', build: () => go('cobra') },
  { name: 'flag', path: '', build: () => go('flag') },
  { name: 'clap', path: 'put', build: () => rust('clap') },
  { name: 'commander', path: 'put', build: () => node('with-commander.mjs') },
  { name: 'cac', path: 'put', build: () => node('with-cac.mjs') },
  { name: 'sade', path: 'order put', build: () => node('with-sade.mjs') },
  { name: 'meow', path: '', build: () => node('with-meow.mjs') },
  { name: 'citty', path: 'put', build: () => node('with-citty.mjs') },
  { name: 'clipanion', path: 'order put', build: () => node('with-clipanion.cjs') },
];

function python(file: string): string[] {
  return ['python3', join(ECHO, file)];
}

function node(file: string): string[] {
  const script = join(installPackages(NODE_PARSERS), file);
  copyFileSync(join(ECHO, file), script);
  return [process.execPath, script];
}

function go(folder: string): string[] {
  const cwd = copyOf(folder);
  execFileSync('go', ['build', '-o', 'shop'], {
    cwd,
    env: { ...process.env, CGO_ENABLED: '0', GO111MODULE: 'off', GOPATH: DEBIAN_GO },
    stdio: 'pipe',
  });
  return [join(cwd, 'shop')];
}

function rust(folder: string): string[] {
  const target = join(tmpdir(), 'verbport-third-party', 'cargo-target');
  execFileSync(
    'cargo',
    ['build', '--quiet', '--offline', '--target-dir', target, ...DEBIAN_CRATES.flatMap((line) => ['--config', line])],
    { cwd: copyOf(folder), stdio: 'pipe' },
  );
  return [join(target, 'debug', 'shop')];
}

function copyOf(folder: string): string {
  const copy = scratchFolder();
  cpSync(join(ECHO, folder), copy, { recursive: true });
  return copy;
}
