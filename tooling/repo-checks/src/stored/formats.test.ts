import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '@verbport/test-kit';
import { expect, test } from 'vitest';
import { openProject } from '../docs/project.js';

// What version 1 of each format looks like on a user's disk. A later release adds fixtures, and never edits these.
// The caches have none: they carry a version too, and one of another version is simply made anew.
const FIXTURES = {
  config: 'apps/console/src/config/testing/version-1.jsonc',
  catalog: 'packages/adapters-spec/src/saved/testing/version-1.catalog.json',
  catalogs: 'tooling/repo-checks/src/stored/testing/version-1.catalogs.json',
  audit: 'packages/mcp-server/src/testing/audit-v1.jsonl',
  'shop.pack': 'tooling/repo-checks/src/stored/testing/version-1.pack.jsonc',
  books: 'tooling/repo-checks/src/stored/testing/version-1.books.json',
  notes: 'tooling/repo-checks/src/stored/testing/version-1.notes.json',
};

const project = openProject();
for (const [name, path] of Object.entries(FIXTURES)) project.write(name, readFileSync(join(ROOT, path), 'utf8'));
project.write('audit.jsonl', readFileSync(join(ROOT, FIXTURES.audit), 'utf8'));
const packed = { shop: { command: ['node', 'shop.js'], pack: './shop.pack' } };
project.write('packed.json', JSON.stringify({ version: 1, sources: packed }));
for (const file of ['rules.md', 'auditor.md']) project.write(file, '');

test.each([
  ['a config, with the audit log that it names,', 'verbport log --config config', 'shop order delete {"id":"7"'],
  ['a catalog', 'verbport describe order send --catalog catalog -- node shop.js', 'Ship orders'],
  [
    'a file of several catalogs',
    `verbport call order refund --input '{"id": "-7"}' --catalog catalogs -- node shop.js`,
    '{"refunded":"-7"}',
  ],
  ['a pack', 'verbport check --examples --config packed.json', '6 examples judged, 0 wrong.'],
  ["the example's books", 'BOOKS_FILE="$PWD/books" verbport call books client list --example', 'Mill Lane Garage'],
  ["the example's notes", 'NOTES_FILE="$PWD/notes" verbport call notes list --example', 'Buy stamps'],
])('the console opens %s of version 1', (_, command, content) => {
  expect(project.run(command)).toEqual({ status: 0, output: expect.stringContaining(content) });
});
