import { expect, test } from 'vitest';
import { probeIdentity } from './probe-identity.js';

test.each([undefined, () => undefined, () => null, () => ' \n', () => '{}'])(
  'finds no identity in %s',
  async (probe) => {
    expect(await probeIdentity(probe)).toEqual({
      active_profile: null,
      readiness: 'none',
      next_action: null,
      facts: {},
    });
  },
);

test.each(['Ana Ruiz', '2024', '[eu] prod'])('takes the line %s as a ready label', async (label) => {
  expect(await probeIdentity(() => `\uFEFF${label}\r\n`)).toMatchObject({ active_profile: label, readiness: 'ready' });
});

test('reads an object and its JSON alike, and drops other keys', async () => {
  const identity = { active_profile: 'Ana', readiness: 'incomplete', next_action: 'Add it.', facts: { tax_id: false } };
  const answer = { ...identity, token: 'secret' };
  expect(await probeIdentity(async () => answer)).toEqual(identity);
  expect(await probeIdentity(() => JSON.stringify(answer, null, 2))).toEqual(identity);
});

test.each([
  ['{"active_profile":', 'not valid JSON'],
  ['Warning: old\nAna', 'several lines'],
  ['x'.repeat(201), 'over 200'],
  [{ facts: { a: 'x'.repeat(9000) } }, 'more than 8000'],
  [{ user: 'ana' }, 'none of the keys'],
  [{ active_profile: 7 }, '"active_profile" must be a string'],
  [{ active_profile: 'a', readiness: 'fine' }, 'ready, incomplete, none, degraded'],
  [{ readiness: 'ready' }, 'no "active_profile"'],
  [{ facts: [] }, '"facts" must be an object'],
  [7, 'a label or a JSON object'],
])('degrades on bad answer %#, and says why', async (answer, reason) => {
  expect(await probeIdentity(() => answer)).toEqual({
    active_profile: null,
    readiness: 'degraded',
    next_action: expect.stringContaining(reason),
    facts: {},
  });
});

test('degrades when the probe throws, rejects with anything, or hangs', async () => {
  const throwing = () => {
    throw new Error('The store is locked.');
  };
  expect((await probeIdentity(throwing)).next_action).toContain('failed: The store is locked. Ask');
  expect((await probeIdentity(() => Promise.reject(Object.create(null)))).readiness).toBe('degraded');
  const hung = await probeIdentity(() => new Promise(() => {}), { timeoutSeconds: 0.01 });
  expect(hung.next_action).toContain('no answer within 0.01 s');
});
