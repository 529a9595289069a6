import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { skippedTests } from './vitest.skipped.js';

// Time limits only catch a hang: tests start real processes, often on a busy machine.
export default defineConfig({
  test: {
    include: ['src/**/*.test.ts'],
    globalSetup: fileURLToPath(new URL('vitest.setup.ts', import.meta.url)),
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000 } },
    reporters: ['default', skippedTests, ['json', { outputFile: '.reports/tests.json' }]],
  },
});
