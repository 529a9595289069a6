import { expect, test } from 'vitest';
import { createSurface } from '../surface.js';

const force = { name: 'force', kind: 'option', flag: '--force', type: 'boolean' };
const verbs = [
  { path: ['report'], summary: '', parameters: [force] },
  { path: ['delete'], summary: '', parameters: [] },
  { path: ['save'], summary: '', parameters: [], effect: 'write' },
];

function surfaceOf(policy = {}, sealable = ['shop']) {
  return createSurface({ version: 1, name: 'shop', verbs, gaps: [] }, policy, { sealable });
}

function judge(surface, command, request = {}) {
  const { action, code, effect, isSealed } = surface.decide(surface.find(command), request);
  return code ?? (isSealed ? `${action} sealed ${effect}` : `${action} ${effect}`);
}

const auditor = { persona: 'auditor', personas: { auditor: { maxEffect: 'read' } } };

test.each([
  [{}, { readOnly: true }, 'allow sealed read'],
  [{ undeclared: 'ask' }, { readOnly: true }, 'allow sealed read'],
  [{ readOnly: true }, {}, 'allow sealed read'],
  [auditor, {}, 'allow sealed read'],
  [{}, {}, 'allow write'],
  [{}, { readOnly: true, input: { force: true } }, 'not_read_only'],
  [{ undeclared: 'deny' }, { readOnly: true }, 'denied'],
  [{ deny: ['shop report'] }, { readOnly: true }, 'denied'],
  [{ ...auditor, personas: { auditor: { allow: ['shop save'] } } }, { readOnly: true }, 'denied'],
])('an undeclared verb under %j, sent with %j, gets: %s', (policy, request, decision) => {
  expect(judge(surfaceOf(policy), 'report', request)).toBe(decision);
});

test('a declared write, a destructive guess and a source with no sandbox are never sealed', () => {
  const asRead = { readOnly: true };
  expect([
    judge(surfaceOf(), 'save', asRead),
    judge(surfaceOf(), 'delete', asRead),
    judge(surfaceOf({}, []), 'report', asRead),
  ]).toEqual(['not_read_only', 'not_read_only', 'not_read_only']);
});

test('a verb that can be sealed counts as a read', () => {
  const surfaces = [surfaceOf(), surfaceOf({}, []), surfaceOf({ undeclared: 'deny' })];
  expect(surfaces.map((surface) => surface.hasReadVerb())).toEqual([true, false, false]);
});
