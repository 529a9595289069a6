import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { afterAll } from 'vitest';
import { testProfiles } from './testing/profile-suite.js';
import { backendHere } from './testing/real-sandbox.js';

const NOBODY = 65534;

// bubblewrap and the kernel treat root differently, so root runs every test again. Each test file has its own process.
if (process.getuid?.() === 0) {
  const folder = mkdtempSync('/tmp/tests-');
  chownSync(folder, NOBODY, NOBODY);
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  process.env.TMPDIR = folder;
  process.setgroups?.([]);
  process.setgid?.(NOBODY);
  process.setuid?.(NOBODY);
  testProfiles(await backendHere());
} else {
  testProfiles({ problem: 'Only root can become another user. sandbox.test.ts has run as this one.' });
}
