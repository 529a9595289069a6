import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { publishedPackages, ROOT, scratchFolder } from '@verbport/test-kit';
import { expect, test } from 'vitest';

// The linter enforces the table in docs/architecture.md. These tests show that its settings say the same, and can fail.
const packages = publishedPackages();
const libraries = packages.filter(({ name }) => name !== 'verbport').map(({ name }) => name.replace('@verbport/', ''));

function mayImport(importer: string, imported: string) {
  if (importer === 'mcp-server') return !/^(adapters-|sources$)/.test(imported);
  if (importer === 'sources') return /^(adapters-.*|packs|runner|sandbox|schema-core)$/.test(imported);
  if (importer === 'adapters-typescript' && imported === 'adapters-function') return true;
  if (importer === 'runner' && imported === 'sandbox') return true;
  return imported === 'schema-core' && !['command-line', 'harness-floor', 'packs', 'sandbox'].includes(importer);
}

const RESTRICTED = 'noRestrictedImports';
const UNDECLARED = 'noUndeclaredDependencies';
const use = (specifier: string) => `export { a } from '${specifier}';`;
type Case = [folder: string, code: string, rule: string | undefined];

const betweenPackages = libraries.flatMap((importer) =>
  libraries
    .filter((imported) => imported !== importer)
    .map((imported): Case => {
      return [
        `packages/${importer}/src`,
        use(`@verbport/${imported}`),
        mayImport(importer, imported) ? undefined : RESTRICTED,
      ];
    }),
);
const others: Case[] = [
  ['packages/schema-core/src', use('node:path'), RESTRICTED],
  ['packages/schema-core/src', use('path'), 'useNodejsImportProtocol'],
  ['packages/harness-floor/src', "export type { A } from 'node:stream';", RESTRICTED],
  ['packages/surface-policy/src/gate', "await import('node:fs/promises');", RESTRICTED],
  ['packages/surface-policy/src/testing', use('node:fs'), undefined],
  ['packages/adapters-help/src', use('node:child_process'), RESTRICTED],
  ['packages/adapters-typescript/src', use('node:child_process'), RESTRICTED],
  ['packages/adapters-commander/src/preload', use('node:child_process'), undefined],
  ['packages/adapters-commander/src/preload', use('@verbport/runner'), RESTRICTED],
  ['packages/adapters-yargs/src', 'export const { HOME } = process.env;', 'noProcessEnv'],
  ['packages/adapters-yargs/src', use('../../runner/src/index.js'), RESTRICTED],
  ['packages/mcp-server/src', use('@verbport/adapters-yargs/preload-path'), RESTRICTED],
  ['packages/mcp-server/src', use('@modelcontextprotocol/server'), undefined],
  ['packages/runner/src', use('@modelcontextprotocol/server'), RESTRICTED],
  ['packages/runner/src', use('node:child_process'), undefined],
  ['packages/sandbox/src', use('node:child_process'), RESTRICTED],
  ['packages/runner/src', use('only-for-tests'), UNDECLARED],
  ['apps/console/src', use('@modelcontextprotocol/server/stdio'), RESTRICTED],
  ['apps/console/src', use('never-declared'), UNDECLARED],
  ['apps/console/src', use('@verbport/adapters-help'), undefined],
  ['apps/console/src', 'export function one() { return 1; }', 'useExplicitReturnType'],
];

/** Lints one file for each case, in a copy of the workspace's layout, and gives the rules that each broke. */
function lint(cases: readonly Case[]) {
  const names = [...packages.map(({ name }) => name), '@modelcontextprotocol/server'];
  const dependencies = Object.fromEntries(names.map((name) => [name, '*']));
  const manifest = JSON.stringify({ dependencies, devDependencies: { 'only-for-tests': '*' } });
  const cwd = scratchFolder({
    'biome.json': readFileSync(join(ROOT, 'biome.json')),
    '.gitignore': 'node_modules',
    ...Object.fromEntries(packages.map(({ folder }) => [`${folder}/package.json`, manifest])),
    ...Object.fromEntries(cases.map(([folder, code], index) => [`${folder}/case-${index}.ts`, code])),
  });
  const args = [
    join(ROOT, 'node_modules/@biomejs/biome/bin/biome'),
    'lint',
    '--reporter=github',
    '--max-diagnostics=none',
  ];
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  if (stdout === '') throw new Error(stderr);
  const errors = [...stdout.matchAll(/^::error title=lint\/\w+\/(\w+),file=.*case-(\d+)\.ts/gm)];
  return cases.map(([folder, code], index) => {
    const rules = errors.filter((error) => Number(error[2]) === index).map((error) => error[1]);
    return [folder, code, rules.join() || undefined];
  });
}

test('each library may import only the libraries that the architecture allows', () => {
  expect(lint(betweenPackages)).toEqual(betweenPackages);
});

test('Node, the SDK, the environment and undeclared packages are kept out where they do not belong', () => {
  expect(lint(others)).toEqual(others);
});
