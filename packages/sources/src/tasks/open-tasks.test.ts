import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readWords } from '@verbport/schema-core';
import { bareEnv, scratchFolder } from '@verbport/test-kit';
import { describe, expect, test } from 'vitest';
import { openSource } from '../open-source.js';
import { callVerb } from '../testing/call-verb.js';
import { findTasks, taskSourceName } from './task-runner.js';

const has = (program) => spawnSync(program, ['--version']).status === 0;
const ECHO = 'console.log(JSON.stringify(process.argv.slice(2)))';

async function open(tasks, files, prepare = () => {}) {
  const folder = scratchFolder({ 'echo.js': ECHO, ...files });
  prepare(folder);
  const source = await openSource({ tasks, env: bareEnv() }, { folder, cacheFolder: false, onWarning: () => {} });
  const summaries = Object.fromEntries(source.catalog.verbs.map(({ path, summary }) => [path.join(' '), summary]));
  return { folder, source, summaries, call: (id, input) => callVerb(source, id, input) };
}

describe('a package.json', () => {
  const scripts = { pretest: 'node -v', test: 'node echo.js', prepare: 'node -v', '//': 'a note', '-x': 'node -v' };
  const manifest = { 'package.json': JSON.stringify({ scripts, 'scripts-info': { prepare: 'Set up hooks' } }) };

  test('has a verb for each script but the hooks, and its arguments reach the script and not npm', async () => {
    const { source, summaries, call } = await open('package.json', manifest);
    expect([source.catalog.name, summaries]).toEqual(['npm', { test: 'node echo.js', prepare: 'Set up hooks' }]);
    expect(source.catalog.gaps.map(({ path }) => path)).toEqual([['-x']]);
    const args = ['--script-shell=x', 'a; b', '$HOME'];
    expect((await call('test', { args })).stdout).toContain(JSON.stringify(args));
    expect(readWords(source.catalog.verbs, ['test', '--', '--watch']).input).toEqual({ args: ['--watch'] });
    expect(readWords(source.catalog.verbs, ['test', '--script-shell=x']).ok).toBe(false);
  });

  test('is read again once it is edited, and keeps its catalog if no script has changed', async () => {
    const { source, folder } = await open('package.json', manifest);
    const write = (value) => writeFileSync(join(folder, 'package.json'), value);
    write(`${manifest['package.json']}\n`);
    expect(await source.currentCatalog()).toBe(source.catalog);
    write('{ "scripts": {');
    expect(await source.currentCatalog()).toMatchObject({
      verbs: [],
      gaps: [{ reason: expect.stringContaining('package.json:1') }],
    });
    write('{ "scripts": { "lint": "biome check" } }');
    expect((await source.currentCatalog()).verbs).toMatchObject([{ path: ['lint'] }]);
  });

  test('is run by the package manager whose lock file is nearest', () => {
    const folder = scratchFolder({ 'pnpm-lock.yaml': '', 'web/package.json': '{}', 'old/package-lock.json': '' });
    expect(['web', 'old'].map((name) => taskSourceName(join(folder, name, 'package.json')))).toEqual(['pnpm', 'npm']);
  });
});

describe.skipIf(!has('make'))('a Makefile', () => {
  const Makefile = `NOW := $(shell touch ran)
URL = http://example.com:80
CC ::= cc
-include more.mk
define NOTES
hidden: text
endef
# Run the tests
.PHONY: test docs/html
test: export MODE=quick
test: build ## Run every test
\t@echo "test: $(MODE) $(WHO)"

# ------------
# Build it
.PHONY: build
build clean:: \\
  ; @true
docs/html:
%.o: %.c
main.o: main.c
$(OUT): build
ifeq ($(URL),a:b)
endif
`;

  test('has a verb for each target, with its comment, and listing them runs nothing', async () => {
    const { summaries, folder } = await open('Makefile', { Makefile, 'more.mk': '## Ship it\nrelease:\n' });
    expect(summaries).toEqual({
      test: 'Run every test',
      build: 'Build it',
      clean: 'Build it',
      'docs/html': '',
      release: 'Ship it',
      '': 'Runs release',
    });
    expect(existsSync(join(folder, 'ran'))).toBe(false);
  });

  test('follows plain variables and wildcards, and says which include it cannot follow', async () => {
    const { summaries, source } = await open('Makefile', {
      Makefile: `DIR ?= mk\nTOOLS := fmt\nTOOLS += vet\ninclude $(DIR)/*.mk\n-include $(shell pwd)/x.mk\n$(TOOLS):\n`,
      'mk/docs.mk': 'PHONY += docs/site\ndocs/site: ## Build the site\n.PHONY: $(PHONY)\n',
    });
    expect(summaries).toEqual({ 'docs/site': 'Build the site', fmt: '', vet: '', '': 'Runs docs/site' });
    expect(source.catalog.gaps).toEqual([{ path: [], reason: expect.stringContaining('$(shell pwd)/x.mk') }]);
  });

  test.each([
    ['.PHONY: b\n%.o: %.c\nb: X=1\na:\n\t@echo a\nb:\n\t@echo b', 'a'],
    ['a:\n\t@echo a\nb:\n\t@echo b\n.DEFAULT_GOAL := b', 'b'],
    ['ifdef CI\na:\nendif\nb:', undefined],
    ['-include $(shell echo x)\nb:', undefined],
    ['app.bin:\nb:', undefined],
  ])('make alone is the twin of the default target of %j, if that is certain', async (Makefile, target) => {
    const { source, call } = await open('Makefile', { Makefile });
    expect(source.catalog.verbs.find(({ path }) => path.length === 0)?.twinOf[0]).toBe(target);
    if (target) expect((await call('')).stdout).toBe(`${target}\n`);
  });

  test('takes variables, but no second target, also under another file name', async () => {
    const { call } = await open('ci.mk', { 'ci.mk': Makefile, Makefile: 'test:\n\tfalse\n' });
    expect((await call('test', { variables: ['WHO=me'], jobs: 2 })).stdout).toBe('test: quick me\n');
    expect((await call('test', { variables: ['clean'] })).outcome).toMatchObject({ status: 'refused' });
  });
});

describe.skipIf(!has('just'))('a justfile', () => {
  const justfile = `now := if path_exists("go") == "true" { "" } else { \`touch ran\` }
alias t := test
# Run the tests
test filter="all" *rest:
  @node echo.js {{filter}} {{quote(rest)}}
[confirm]
wipe:
  @echo wiped
reset: wipe
_helper:
`;

  test('has a verb for each public recipe, and one that needs confirming is destructive', async () => {
    const { source, summaries, folder, call } = await open('justfile', { justfile });
    expect([summaries, existsSync(join(folder, 'ran'))]).toEqual([
      { reset: '', test: 'Run the tests', wipe: '', '': 'Runs test' },
      false,
    ]);
    expect(source.catalog.verbs.map(({ effect }) => effect)).toEqual([
      'destructive',
      undefined,
      'destructive',
      undefined,
    ]);
    expect((await call('reset')).stdout).toBe('wiped\n');
  });

  test("a module's recipe has both spellings, and its confirmation reaches those that need it", async () => {
    const files = { justfile: 'mod db\nwipe: db::wipe\nup: db::up\n', 'db.just': 'up port="1":\n[confirm]\nwipe:\n' };
    const { verbs } = (await open('justfile', files)).source.catalog;
    const asking = verbs.filter(({ effect }) => effect).map(({ path }) => path.join(' '));
    expect(asking).toEqual(['wipe', 'db::wipe', '']);
    for (const words of ['db::up 80', 'db up 80']) {
      expect(readWords(verbs, words.split(' '))).toMatchObject({ verb: { path: ['db::up'] }, input: { port: '80' } });
    }
  });

  test('takes shell syntax only where the recipe quotes it', async () => {
    const { call } = await open('justfile', { justfile });
    expect((await call('test', { filter: 'unit', rest: ['a; b'] })).stdout).toBe('["unit","a; b"]\n');
    expect((await call('test', { filter: 'a; b' })).outcome).toMatchObject({ status: 'refused' });
  });
});

test.skipIf(process.platform === 'win32')('a folder has a verb for each executable, which gets its words', async () => {
  const script = '#!/bin/sh\n# shellcheck disable=SC2086\n# Deploy the site\n\n# Not this\nnode echo.js "$@"\n';
  const files = { 'scripts/deploy.sh': script, 'scripts/lost.sh': script, 'scripts/notes.md': 'Notes' };
  const { source, summaries, call } = await open('scripts', files, (folder) =>
    chmodSync(join(folder, 'scripts/deploy.sh'), 0o755),
  );
  expect([summaries, source.catalog.gaps]).toMatchObject([{ deploy: 'Deploy the site' }, [{ path: ['lost'] }]]);
  expect((await call('deploy', { args: ['--to', 'a b'] })).stdout).toBe('["--to","a b"]\n');
  expect(readWords(source.catalog.verbs, ['deploy.sh', '--to', 'a']).input).toEqual({ args: ['--to', 'a'] });
});

test("a project's tasks are found under their usual names, and any other file is refused", async () => {
  const folder = scratchFolder({ 'package.json': '{}', Makefile: '', 'scripts/a': '', 'Taskfile.yml': '' });
  expect(findTasks(folder)).toEqual(['package.json', 'Makefile', 'scripts']);
  await expect(openSource({ tasks: 'Taskfile.yml' }, { folder })).rejects.toThrow(
    'It takes a package.json, a Makefile',
  );
});
