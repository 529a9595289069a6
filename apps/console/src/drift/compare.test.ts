import type { Catalog, Parameter, Verb } from '@verbport/schema-core';
import { expect, test } from 'vitest';
import { compareCatalogs } from './compare.js';

const from: Parameter = { name: 'from', type: 'string', kind: 'positional' };
const to: Parameter = { ...from, name: 'to' };
const quiet: Parameter = { name: 'quiet', type: 'boolean' };

function changesBetween(before: Partial<Verb>, after: Partial<Verb>) {
  const [saved, present] = [before, after].map((verb): Catalog[] => [
    { version: 1, name: 'x', gaps: [], verbs: [{ path: ['copy'], summary: '', parameters: [], ...verb }] },
  ]);
  return compareCatalogs(saved ?? [], present ?? []).flatMap(({ fields = [] }) => fields.map(({ field }) => field));
}

test('written-out defaults, keywords and the order of options are no drift', () => {
  const explicit: Parameter = { ...quiet, kind: 'option', flag: '--quiet', required: false, takes: 'none' };
  expect(changesBetween({ parameters: [from, quiet] }, { parameters: [explicit, from], keywords: ['cp'] })).toEqual([]);
});

test('positionals that swap places are drift', () => {
  expect(changesBetween({ parameters: [from, to] }, { parameters: [to, from] })).toEqual(['position', 'position']);
});

test('a new effect, alias or command line is drift', () => {
  const after: Partial<Verb> = { effect: 'read', aliases: ['cp'], argv: ['move'] };
  expect(changesBetween({ argv: ['copy'] }, after)).toEqual(['effect', 'aliases', 'argv']);
});
