import { expect, test } from 'vitest';
import { buildFloorPayload } from './payload.js';

const disclosure = (locale?: string) => buildFloorPayload({ locale }).off_host_consent;

test('gives every field with no input at all, the disclosure first', () => {
  expect(Object.entries(buildFloorPayload())).toEqual([
    ['off_host_consent', expect.stringContaining("leaves this machine and goes to the model's provider")],
    ['operator_rules', ''],
    ['active_persona', null],
    ['identity', { active_profile: null, readiness: 'none', next_action: null, facts: {} }],
  ]);
});

test.each(['es', 'ES', 'es-419', 'es_MX.UTF-8', 'es_ES@euro', 'es:en'])('discloses in Spanish for %s', (locale) => {
  expect(disclosure(locale)).toContain('proveedor del modelo');
});

test.each(['', 'C', 'C.UTF-8', 'POSIX', 'est', 'constructor'])('falls back to English for "%s"', (locale) => {
  expect(disclosure(locale)).toBe(disclosure());
});

test('lets the operator replace the disclosure, but not blank it', () => {
  expect(buildFloorPayload({ disclosure: 'Ours.', locale: 'es' }).off_host_consent).toBe('Ours.');
  expect(buildFloorPayload({ disclosure: ' \n' }).off_host_consent).toBe(disclosure());
});

test('keeps the rules verbatim when the persona has no document', () => {
  const payload = buildFloorPayload({ rules: ['  # A\r\n<b>\n', 'B '], persona: { name: 'clerk', text: null } });
  expect(payload).toMatchObject({ operator_rules: '  # A\r\n<b>\n\n\nB ', active_persona: null });
});
