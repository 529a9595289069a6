import { expect, it } from 'vitest';
import { nameParameters, oneLine, snakeCase } from './names.js';
import { nearest } from './nearest.js';
import { toolNames } from './tool-names.js';

const named = (...drafts) => nameParameters(drafts).map(({ name }) => name);

it.each(['--dry-run', 'dryRun', 'DRY_RUN', 'dry.run'])('writes %s in snake case', (text) => {
  expect(snakeCase(text)).toBe('dry_run');
});

it('splits an acronym from the next word, but not from its plural', () => {
  expect(['HTTPPort', 'userIDs'].map(snakeCase)).toEqual(['http_port', 'user_ids']);
});

it('keeps only the first line of a help text', () => {
  expect(oneLine('\n  Lists   orders.\r\nAnd more.')).toBe('Lists orders.');
});

it('lets an option keep a name that a positional also has', () => {
  expect(named({ name: 'file', kind: 'positional' }, { name: '--file' })).toEqual(['file_arg', 'file']);
});

it('tells a capital short flag from the small one, in either order', () => {
  expect(named({ name: '-X' }, { name: '-x' })).toEqual(['x_upper', 'x']);
  expect(named({ name: '-X' })).toEqual(['x']);
  expect(named({ name: '--delete', flagAliases: ['-d'] }, { name: '-D' })).toEqual(['delete', 'd_upper']);
});

it("prefers a verb's own option to its parent's", () => {
  expect(named({ name: '--env', inherited: true }, { name: '--env' })).toEqual(['env_parent', 'env']);
});

it('gives every parameter a distinct ASCII name', () => {
  expect(named({ name: '--créer' }, { name: '-?' }, { name: '-#' })).toEqual(['creer', 'option', 'option_2']);
});

it('names a tool after its id', () => {
  expect([...toolNames(['knex migrate:make', '7z add']).values()]).toEqual(['knex_migrate_make', 'v_7z_add']);
});

it('shortens long and clashing tool names with a hash that does not depend on order', () => {
  const ids = ['app a-b', 'app a b', `app ${'long-'.repeat(12)}name`, 'search'];
  const names = toolNames(ids, { reserved: ['search'] });
  expect(toolNames(ids.toReversed(), { reserved: ['search'] })).toEqual(new Map([...names].reverse()));
  expect([...names.values()]).toMatchInlineSnapshot(`
    [
      "app_a_b_1bfmk58",
      "app_a_b_17l1j4t",
      "app_long_long_long_long_long_lon_0979k6z",
      "search_0zkjvzd",
    ]
  `);
  for (const name of names.values()) expect(name).toMatch(/^[a-z][a-z0-9_]{0,39}$/);
});

it('suggests a near name, and none for a far one', () => {
  expect(nearest('dryrun', ['force', 'dry_run'])).toBe('dry_run');
  expect(nearest('froce', ['force', 'dry_run'])).toBe('force');
  expect(nearest('colour', ['force', 'dry_run'])).toBeUndefined();
});
