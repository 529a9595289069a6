import { execFile } from 'node:child_process';
import type { Run } from '@verbport/schema-core';
import { bareEnv, scratchFolder } from '@verbport/test-kit';
import { failedWith } from './paper-program.js';

/** Runs git in a folder of its own. `stdin` goes to every run. */
export function realGit(files: Readonly<Record<string, string>> = {}, stdin = ''): Run {
  const cwd = scratchFolder(files);
  const env = bareEnv({
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_AUTHOR_NAME: 'a',
    GIT_COMMITTER_NAME: 'a',
    EMAIL: 'a@example.invalid',
  });
  return (args, options) =>
    new Promise((resolve) => {
      const child = execFile(
        'git',
        args,
        { cwd: options?.cwd ?? cwd, env: { ...env, ...options?.env } },
        (error, stdout, stderr) =>
          resolve({ outcome: error ? failedWith(Number(error.code)) : { status: 'ok', exitCode: 0 }, stdout, stderr }),
      );
      // Most commands end without reading it.
      child.stdin?.on('error', () => {}).end(stdin);
    });
}
