import { expect, it } from 'vitest';
import { assertCoverage, buildVerb, buildVerbs } from './coverage.js';

const pull = { path: ['live', 'iva-wallet', 'pull'], summary: 'Pull', parameters: [{ name: 'year', type: 'integer' }] };
const catalog = {
  version: 1,
  name: 'app',
  verbs: [pull],
  gaps: [{ path: ['cloud'], reason: "Cannot find module 'sky'" }],
};

it('builds the verbs of dotted keys, in their order', () => {
  const built = buildVerbs(catalog, ['old.long_gone', 'live.iva_wallet.pull']);
  expect(built.verbs).toEqual([{ path: ['old', 'long-gone'], summary: '', parameters: [] }, pull]);
  expect(() => assertCoverage(built)).not.toThrow();
});

it('names each verb under a gap, with its reason', () => {
  const built = buildVerbs(catalog, ['cloud.up', 'cloud.down', 'live.iva_wallet.pull']);
  expect(() => assertCoverage(built)).toThrow(
    expect.objectContaining({
      code: 'coverage_gap',
      message: expect.stringContaining("  app cloud up: Cannot find module 'sky'\n  app cloud down: Cannot find"),
    }),
  );
});

it('falls back, and does not throw, for one key under a gap', () => {
  expect(buildVerb(catalog, 'cloud.up')).toEqual({ path: ['cloud', 'up'], summary: '', parameters: [] });
});
