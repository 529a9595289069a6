import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Catalog } from '@verbport/schema-core';
import { bareEnv, scratchFolder } from '@verbport/test-kit';
import { buildSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { yargsPreloadPath } from '../preload-path.js';
import { PACKAGES, VERSIONS } from '../testing/versions.js';

const COMMANDS = `.command('db', 'Data', (db) => db.command('drop <name>', 'Drop', {}, ran).command('list', 'List', {}, ran))
  .option('env', { type: 'string', default: process.env.SHOP_ENV }).middleware(ran, true)`;
const RAN = "const ran = () => console.log('ran');";

function write(files: Record<string, string>): string {
  const folder = scratchFolder(files);
  symlinkSync(fileURLToPath(new URL('../../node_modules', import.meta.url)), join(folder, 'node_modules'), 'junction');
  return folder;
}

/** Starts a script as the prober does, and gives the largest capture. */
function probe(cwd: string, words: string[], variables: Record<string, string> = {}) {
  const folder = scratchFolder();
  const env = bareEnv({ VERBPORT_CAPTURE: folder, NODE_OPTIONS: `--require "${yargsPreloadPath()}"`, ...variables });
  const { stdout } = spawnSync(process.execPath, [...words, '--help'], { cwd, env, encoding: 'utf8' });
  const texts = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  const capture: { catalog?: Catalog; files?: string[]; provisional?: boolean } = JSON.parse(texts[0] ?? '{}');
  return { ...capture, stdout, count: texts.length, paths: capture.catalog?.verbs.map(({ path }) => path.join(' ')) };
}

const probeSource = (source: string, ...words: string[]) =>
  probe(write({ 'shop.cjs': RAN + source }), ['shop.cjs', ...words]);
const WHOLE = { paths: ['db drop', 'db list'], stdout: '', count: 1 };

describe.each(VERSIONS)('yargs %s', (version) => {
  const esm = `import yargs from '${PACKAGES[version]}'; ${RAN} yargs(process.argv.slice(2))${COMMANDS}.argv; ran();`;

  test('an ES module is read, with its files, and nothing after its parse runs', () => {
    const cwd = write({ 'shop.mjs': esm });
    const capture = probe(cwd, ['shop.mjs'], { SHOP_ENV: 'staging-7' });
    expect(capture).toMatchObject({ ...WHOLE, catalog: { name: 'shop' } });
    expect(capture.files).toContain(join(cwd, 'shop.mjs'));
    expect(JSON.stringify(capture.catalog)).not.toContain('staging-7');
  });

  test('a minified bundle is read behind a launcher', () => {
    const launcher =
      "require('node:child_process').spawnSync(process.execPath, ['out.mjs', ...process.argv.slice(2)], { stdio: 'inherit' });";
    const cwd = write({ 'shop.mjs': esm, 'launch.cjs': launcher });
    const [entry, outfile] = [join(cwd, 'shop.mjs'), join(cwd, 'out.mjs')];
    buildSync({ entryPoints: [entry], outfile, bundle: true, minify: true, platform: 'node', format: 'esm' });
    expect(probe(cwd, ['launch.cjs'])).toMatchObject(WHOLE);
  });

  test('a program with no commands is read when it would show its help', () => {
    const source = `import yargs from '${PACKAGES[version]}'; yargs(process.argv.slice(2)).option('name', {}).parse(); console.log('ran');`;
    const capture = probe(write({ 'greet.mjs': source }), ['greet.mjs']);
    expect(capture).toMatchObject({ paths: [''], stdout: '' });
    expect(capture.provisional).toBeUndefined();
  });
});

test.each(['yargs-16', 'yargs'])('a parse for settings is let through on the shared instance of %s', (name) => {
  const early = "const { env } = yargs.help(false).option('env', { default: 'db' }).argv;";
  const source = `const yargs = require('${name}'); ${early} if (env === 'db') yargs${COMMANDS}.help().argv;`;
  expect(probeSource(source)).toMatchObject(WHOLE);
});

test('a parser that is only ever asked for settings gives a provisional capture', () => {
  const capture = probeSource("require('yargs').help(false).option('name', {}).argv;");
  expect(capture).toMatchObject({ paths: [''], provisional: true });
});

test('a program with no commands and no help changes nothing after its parse', () => {
  const source = `import { createWriteStream, rmSync, writeFileSync } from 'node:fs';
    import { appendFile } from 'node:fs/promises';
    import { execFile, execSync } from 'node:child_process';
    import { createServer } from 'node:net';
    import yargs from 'yargs';
    yargs(process.argv.slice(2)).help(false).option('name', {}).parse();
    const acts = [() => writeFileSync('a', ''), () => rmSync('work.mjs'), () => appendFile('b', ''), () => execSync('mkdir c'),
      () => execFile('mkdir', ['d']), () => createWriteStream('e'), () => createServer().listen(0, '127.0.0.1').close()];
    process.on('uncaughtException', (error) => console.log(error.code));
    for (const act of acts) setImmediate(act);`;
  const cwd = write({ 'work.mjs': source });
  expect(probe(cwd, ['work.mjs'])).toMatchObject({ paths: [''], stdout: 'EROFS\n'.repeat(7) });
  expect(readdirSync(cwd).sort()).toEqual(['node_modules', 'work.mjs']);
});

test.each([
  ['waits for its parse', 'parse().then(ran, ran)'],
  ['exits after its parse', 'parse(); process.exit(2)'],
  ['shows help', 'showHelp(); ran()'],
])('async builders finish although the program %s', (_title, ending) => {
  const lazy = "async (y) => { await new Promise((go) => setTimeout(go, 20)); y.option('lazy', {}); }";
  const capture = probeSource(`require('yargs').command('slow', '', ${lazy}, ran).${ending};`);
  expect(capture).toMatchObject({ catalog: { verbs: [{ parameters: [{ name: 'lazy' }] }] }, stdout: '' });
});

test('words before every call select a part of the tree', () => {
  const { catalog, paths } = probeSource(`require('yargs')${COMMANDS}.argv;`, '--env', 'db', 'db');
  expect(paths).toEqual(['drop', 'list']);
  expect(catalog?.verbs[1]?.argv?.[0]).toBe('list');
});

test('a yargs program that starts the program is passed over', () => {
  const start =
    "(argv) => require('node:child_process').spawnSync('node', process.argv.slice(3), { stdio: 'inherit' })";
  const cwd = write({
    'cover.cjs': `require('yargs').help(false).command('$0 [words..]', '', {}, ${start}).argv;`,
    'shop.cjs': `${RAN} require('yargs')${COMMANDS}.argv;`,
  });
  expect(probe(cwd, ['cover.cjs', 'node', 'shop.cjs'])).toMatchObject(WHOLE);
});

test('without a folder to write to, it does nothing', () => {
  const cwd = write({ 'shop.cjs': `${RAN} require('yargs')${COMMANDS}.argv;` });
  expect(probe(cwd, ['shop.cjs'], { VERBPORT_CAPTURE: '' })).toMatchObject({
    count: 0,
    stdout: expect.stringContaining('Data'),
  });
});
