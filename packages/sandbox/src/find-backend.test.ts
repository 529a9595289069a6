import { chmodSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findBackend } from './index.js';
import { backendHere, run, world } from './testing/real-sandbox.js';

const real = await backendHere();

function withBwrap(script: string, folder = 'bin') {
  const { at } = world({ [`${folder}/bwrap`]: `#!/bin/sh\n${script}\n` });
  chmodSync(at(`${folder}/bwrap`), 0o755);
  return findBackend({ run, path: at(folder), platform: 'linux' });
}

test.runIf(process.env.REQUIRE_SANDBOX)('this machine has a sandbox, so that no test of it is skipped', () => {
  expect(real).not.toHaveProperty('problem');
});

test('Windows has no sandbox', async () => {
  expect(await findBackend({ run, path: '', platform: 'win32' })).toEqual({ problem: expect.stringContaining('WSL') });
});

describe.skipIf(process.platform === 'win32')('a back end is refused, with the cause and the way out', () => {
  test("when it is missing, or is one of a project's own programs", async () => {
    const missing = { problem: expect.stringMatching(/not on PATH.*apt install bubblewrap/) };
    expect(await findBackend({ run, path: '', platform: 'linux' })).toEqual(missing);
    expect(await withBwrap('', 'node_modules/.bin')).toEqual(missing);
  });

  test('when it cannot start a program', async () => {
    expect(await withBwrap('echo "bwrap: No permissions to create new namespace" >&2; exit 1')).toEqual({
      problem: expect.stringMatching(/No permissions to create new namespace.*user namespaces.*`/),
    });
  });

  test('when it runs nothing, or enforces nothing', async () => {
    expect(await withBwrap('exit 0')).toEqual({ problem: expect.stringContaining('should allow failed') });
    const passThrough =
      'while [ $# -gt 0 ] && [ "$1" != -- ]; do [ "$1" = --chdir ] && cd "$2"; shift; done; shift; exec "$@"';
    expect(await withBwrap(passThrough)).toEqual({ problem: expect.stringContaining('forbidden write') });
  });

  test('when it lets a socket through', async ({ skip }) => {
    if ('problem' in real || real.name !== 'bubblewrap') return skip('It needs bubblewrap.');
    const noFilter = `for word; do shift; [ "$word" = --seccomp ] && word=--sync-fd; set -- "$@" "$word"; done`;
    expect(await withBwrap(`${noFilter}; exec ${real.executable} "$@"`)).toEqual({
      problem: expect.stringContaining('forbidden connection'),
    });
  });
});
