import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@verbport/test-kit';
import { expect, test } from 'vitest';
import { readConfig } from './read-config.js';
import { configJsonSchema, configSchema } from './schema.js';

const VERSION_1 = readFileSync(new URL('testing/version-1.jsonc', import.meta.url), 'utf8');
const SOURCES = '"sources": {"x": {"command": ["x"]}}';

function read(content: string | Uint8Array) {
  return readConfig(join(scratchFolder({ 'mes réglages/c.json': content }), 'mes réglages/c.json'));
}

test('a config of version 1 loads with every value that it holds', () => {
  expect(read(VERSION_1)).toEqual(JSON.parse(VERSION_1.replace(/^\/\/.*/, '')));
});

test.each([
  ['a BOM', `\uFEFF${VERSION_1}`],
  ['CRLF', VERSION_1.replaceAll('\n', '\r\n')],
  ['UTF-16', Buffer.from(`\uFEFF${VERSION_1}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${VERSION_1}`, 'utf16le').swap16()],
  ['trailing commas', VERSION_1.replaceAll('"]', '",]').replace('45', '45,')],
])('a config saved with %s is the same config', (_name, content) => {
  expect(read(content)).toEqual(read(VERSION_1));
});

test.each([
  [`${SOURCES},\n"denny": []`, 'c.json:2: denny: Unknown key "denny". Did you mean "deny"?'],
  [
    '"sources": {"x": {"command": ["x"],\n"timeout": 5}}',
    ':2: sources.x.timeout: Unknown key "timeout". Did you mean "timeoutSeconds"?',
  ],
  [
    `${SOURCES}, "constraints": [\n{"select": "x",\n"oneof": []}]`,
    ':3: constraints[0].oneof: Unknown key "oneof". Did you mean "oneOf"?',
  ],
  [
    `${SOURCES}, "audit": {"file": "a",\n"maxByte": 1}`,
    ':2: audit.maxByte: Unknown key "maxByte". Did you mean "maxBytes"?',
  ],
  [
    `${SOURCES}, "effects": {\n"safe": []}`,
    ':2: effects.safe: Unknown key "safe". The keys here are: read, write, destructive.',
  ],
  [`${SOURCES},\n"deny": "x"`, ':2: deny: Expected a list, but found "x".'],
  [`${SOURCES},\n"confirm": true`, ':2: confirm: Expected "ask" or "client" or "queue", but found true.'],
  [`${SOURCES},\n"audit": true`, ':2: audit: Expected text or an object, but found true.'],
  ['"sources": {\n"x": {"command": "node x.js"}}', ':2: sources.x.command: Give the command as a list of words'],
  ['"sources": {\n"x": {}}', ':2: sources.x: A source needs exactly one of "command", "module" and "tasks".'],
  ['"sources": {"x": {"module": "x.ts",\n"warm": true}}', ':2: sources.x.warm: This is for a "command"'],
  ['"sources": {\n"my shop": {"command": ["x"]}}', ':2: sources.my shop: A name cannot hold a space'],
  ['"deny": []', ':1: sources: This key is missing.'],
])('the mistake in %j is given with its line and cause', (keys, message) => {
  expect(() => read(`{"version": 1, ${keys}}`)).toThrow(message);
});

test('another version is the one mistake that is named', () => {
  expect(() => read(`{"version": 2, "newKey": 1, ${SOURCES}}`)).toThrow(
    /^[^\n]*reads version 1, not 2\. Upgrade Verbport\.$/,
  );
  expect(() => read(`{${SOURCES}}`)).toThrow('The config must say "version": 1.');
});

test('the published JSON Schema is current ("pnpm run schema" renews it)', () => {
  const published = readFileSync(new URL('../../config.schema.json', import.meta.url), 'utf8');
  expect(JSON.parse(published)).toEqual(configJsonSchema());
});

test('the reference names every key', () => {
  const page = readFileSync(new URL('../../../../docs/config.md', import.meta.url), 'utf8');
  const keys = [configSchema, configSchema.shape.sources.valueType].flatMap(({ shape }) => Object.keys(shape));
  expect(keys.filter((key) => !page.includes(`| \`${key}\` |`))).toEqual([]);
});
