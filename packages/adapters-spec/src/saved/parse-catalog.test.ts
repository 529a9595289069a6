import { readFileSync } from 'node:fs';
import { buildArgv } from '@verbport/schema-core';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parseCatalog } from './parse-catalog.js';
import { catalogJsonSchema } from './schema.js';

const read = (path: string) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
const saved = () => read('testing/version-1.catalog.json');

function edited(place: string, value: unknown) {
  const catalog = saved();
  const keys = place.split('.');
  const parent = keys.slice(0, -1).reduce((object, key) => object[key], catalog);
  parent[keys.at(-1) ?? ''] = value;
  return JSON.parse(JSON.stringify(catalog));
}

function issuesOf(json: unknown) {
  const parsed = parseCatalog(json);
  return parsed.ok ? [] : parsed.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
}

test('reads version 1 whole, less the keys that are for people', () => {
  const { $schema: _schema, adapter: _adapter, ...catalog } = saved();
  expect(parseCatalog(saved())).toEqual({ ok: true, catalog });
  expect(buildArgv(catalog.verbs[1], { ids: ['-7'], notify: false })).toEqual({
    ok: true,
    argv: ['order', 'ship', '--no-notify', '--', '-7'],
  });
});

test('lets a hand-written catalog leave out its gaps', () => {
  expect(parseCatalog({ version: 1, name: 'a', verbs: [] })).toMatchObject({ catalog: { gaps: [] } });
});

test.each([
  ['verbs.0.efect', 'read', 'Unknown key "efect". Did you mean "effect"?'],
  ['verbs.0.zzz', 1, 'The keys here are path, aliases'],
  ['verbs.0.effect', 'safe', '"read"|"write"|"destructive"'],
  ['verbs.0.summary', undefined, '"summary" is missing'],
  ['verbs.1.path', ['status'], 'An earlier verb has the path "status"'],
  ['verbs.1.parameters.1.name', '--carrier', 'snake_case'],
  ['verbs.1.parameters.0.rejects.0.pattern', '(', 'Invalid regular expression'],
  ['verbs.1.parameters.3.fields.0.type', 'float', '"number"'],
  ['verbs.1.argv.2.variants.0.pattern', '[', 'Invalid regular expression'],
  ['verbs.1.argv.2.join', ':', '"="'],
  ['verbs.1.argv.5.alway', true, 'Did you mean "always"?'],
  ['verbs.1.argv.0', 7, 'Give a literal token'],
  ['version', '1', 'expected 1'],
])('points at a mistake in %s', (place, value, message) => {
  const issues = issuesOf(edited(place, value));
  expect(issues).toEqual([expect.stringContaining(message)]);
  expect(issues[0]?.split(': ')[0]).toBe(place);
});

test('checks a template against the parameters, both ways', () => {
  expect(issuesOf(edited('verbs.1.argv.3.parameter', 'notfy'))).toEqual([
    'verbs.1.argv.3.parameter: This verb has no parameter "notfy". Did you mean "notify"?',
    'verbs.1.parameters.2.name: "argv" has no place for "notify". Add { "parameter": "notify" } where it should be sent.',
  ]);
});

test('refuses two parameters of one name', () => {
  const twin = { name: 'a', type: 'string' };
  expect(issuesOf(edited('verbs.0.parameters', [twin, twin]))).toEqual([
    expect.stringContaining('verbs.0.parameters.1.name: This verb already has a parameter "a"'),
  ]);
});

test('reports each unknown key at its own place', () => {
  expect(issuesOf({ ...saved(), nmae: 1, 'a\nb': 2 })).toEqual([
    expect.stringMatching(/^nmae: .*"name"/),
    expect.stringMatching(/^a\nb: Unknown key/),
  ]);
});

test('tells a newer version from a mistake', () => {
  expect(issuesOf({ version: 2, tree: {} })).toEqual([expect.stringMatching(/^version: .*version 2.*Upgrade/)]);
});

test.each([[null], [[]], ['text']])('refuses %j as a whole', (json) => {
  expect(issuesOf(json)).toEqual([expect.stringContaining('expected object')]);
});

test('publishes the current JSON Schema ("pnpm run schema" writes it)', () => {
  expect(read('../../catalog.schema.json')).toEqual(catalogJsonSchema());
});

test('has a JSON Schema with which another validator agrees', () => {
  const validate = new Ajv().compile(catalogJsonSchema());
  expect(validate(saved())).toBe(true);
  expect(validate(edited('verbs.1.parameters.3.fields.0.typo', 1))).toBe(false);
});
