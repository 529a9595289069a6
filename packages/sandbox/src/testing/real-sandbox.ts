import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import {
  type Access,
  type Backend,
  type Confinement,
  createSandbox,
  findBackend,
  type WrappedCommand,
} from '../index.js';

const PATH = `${dirname(process.execPath)}:${process.env.PATH}`;

export async function run({ argv, env, inputs }: WrappedCommand, cwd = '/', signal?: AbortSignal) {
  const child = spawn(argv[0], argv.slice(1), {
    cwd,
    env: { PATH, ...env },
    stdio: ['ignore', 'pipe', 'pipe', ...inputs.map(() => 'pipe' as const)],
  });
  signal?.addEventListener('abort', () => child.kill('SIGKILL'));
  for (const [index, input] of inputs.entries()) (child.stdio[3 + index] as Writable).on('error', () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout as Readable),
    text(child.stderr as Readable),
    once(child, 'exit'),
  ]);
  return { ok: status === 0, status, stdout, stderr };
}

/** This machine's back end, or why there is none. */
export const backendHere = () => findBackend({ run, path: process.env.PATH });

/** A new folder with a home, a project and a folder outside both, and these files. */
export function world(files: Record<string, string> = {}) {
  const top = mkdtempSync(join(tmpdir(), 'w'));
  const at = (path: string) => join(top, path);
  for (const name of ['home', 'project', 'outside']) mkdirSync(at(name));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), content);
  }
  const who = { GIT_AUTHOR_NAME: 'a', GIT_AUTHOR_EMAIL: 'a@b', GIT_COMMITTER_NAME: 'a', GIT_COMMITTER_EMAIL: 'a@b' };
  const env = { HOME: at('home'), TMPDIR: tmpdir(), npm_config_update_notifier: 'false', ...who };

  /** Runs a shell script, in a confinement or with none. */
  function sh(confinement: Confinement | undefined, script: string, folder = 'project', signal?: AbortSignal) {
    const argv = ['/bin/sh', '-ec', script] as const;
    const command = confinement?.wrap({ argv, cwd: at(folder) }) ?? { argv, env: {}, inputs: [] };
    return run({ ...command, env: { ...env, ...command.env } }, at(folder), signal);
  }
  return {
    at,
    sh,
    read: (path: string) => readFileSync(at(path), 'utf8'),
    open: (backend: Backend, access: Partial<Access> = {}) =>
      createSandbox(backend, { folders: [at('project')], ...access, env: { ...env, ...access.env } }),
    /** Every path in it, with each file's content. */
    snapshot: () =>
      readdirSync(top, { recursive: true, encoding: 'utf8' })
        .sort()
        .map((path) => [path, statSync(at(path)).isFile() ? readFileSync(at(path), 'latin1') : '']),
  };
}
