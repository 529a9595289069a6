import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Verb } from '@verbport/schema-core';
import { scratchFolder } from '@verbport/test-kit';
import { describe, expect, test } from 'vitest';
import { serve, writeModule } from './testing/serve.js';

describe('loading', () => {
  test('TypeScript runs from a bare folder, however it spells its imports', async () => {
    const { source, value } = await serve(
      writeModule({
        'lib.ts': `#!/usr/bin/env node
          import { a } from './a'; import { b } from './b.js'; import { c } from './c.ts'; import { d } from './d';
          import { e } from './e.mjs'; import { f } from './f.cjs'; import data from './data.json';
          import { Size, Mode } from './types'; import { basename } from 'node:path'; import { g } from './g.cjs';
          export { Size } from './types';
          export * from './more';
          const h = await Promise.resolve('h');
          export async function spell(size: Size, mode = Mode.Fast) {
            const { late } = await import('./late');
            return [a, b, c, d, e, f, g, h, data.key, late, size.width, mode, basename(__filename)];
          }
          export const shout = {
            arguments: [{ name: 'text', type: 'string', required: true }],
            handler: ({ text }: { text: unknown }) => String(text).toUpperCase(),
          };
          export class Ignored {}
          export const LIMIT = 3;`,
        'a.ts': `export const a: string = 'a';`,
        'b.ts': `export const b: string = 'b';`,
        'c.ts': `export const c: string = 'c';`,
        'd/index.ts': `export const d: string = 'd';`,
        'e.mts': `export const e: string = 'e';`,
        'f.cts': `export const f: string = 'f';`,
        'g.cjs': `exports.g = require('./g-inner').g;`,
        'g-inner.ts': `export const g: string = 'g';`,
        'late.ts': `export const late: string = 'late';`,
        'more.ts': 'export const twice = (n: number) => n * 2;',
        'data.json': '{ "key": "json" }',
        'types.ts': `export interface Size { width: number } export const enum Mode { Fast = 'fast', Slow = 'slow' }`,
      }),
    );
    expect(source.catalog.gaps).toEqual([]);
    expect(source.catalog.verbs.map(({ path }) => path.join()).sort()).toEqual(['shout', 'spell', 'twice']);
    expect(await value('spell', { size: { width: '2' } })).toEqual([
      ...'abcdefgh',
      'json',
      'late',
      2,
      'fast',
      'lib.ts',
    ]);
    expect(await value('shout', { text: 'hi' })).toBe('HI');
    expect(await value('twice', { n: 4 })).toBe(8);
  });

  test('a project keeps its path aliases, and may call itself CommonJS', async () => {
    const { value } = await serve(
      writeModule({
        'src/lib.mts': `import { name } from '@/name'; export default function greet() { return name; }`,
        'src/name.ts': `export const name: string = require('node:path').basename('a/b');`,
        'package.json': '{ "type": "commonjs" }',
        'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] }, "noEmit": true } }',
      }),
    );
    expect(await value('greet')).toBe('b');
  });

  const add = '/** @param {number} a @param {number} [b] */ function add(a, b = 1) { return a + b; }';
  test.each([
    ['lib.js', `${add} export { add };`],
    ['lib.mjs', `${add} export default { add };`],
    ['lib.cjs', `${add} module.exports = { add };`],
  ])('%s is read through its JSDoc', async (name, text) => {
    const { source, value } = await serve(writeModule({ [name]: text }));
    expect(source.catalog).toMatchObject({ verbs: [{ path: ['add'] }], gaps: [] });
    expect(await value('add', { a: '2' })).toBe(3);
  });

  test.each([
    ['export function a( {', /Syntax error at .*lib\.ts:1/],
    [`export function a() {}\nthrow new Error('no database');`, /no database\s+at .*lib\.ts:2/],
    [`export function a() {} console.error('usage: lib'); process.exit(4);`, /exit status 4\.\nusage: lib/],
    [`import 'left-out'; export function a() {}`, /Cannot find package 'left-out'/],
    ['export const a = 1;', /exports no functions/],
  ])('a module that cannot be served says why: %s', async (text, message) => {
    await expect(serve(writeModule({ 'lib.ts': text }))).rejects.toMatchObject({
      name: 'SetupError',
      message: expect.stringMatching(message),
    });
  });

  test('a default that comes from the environment is applied, but is in no catalog', async () => {
    const file = writeModule({
      'lib.mjs': `export const a = { arguments: [{ name: 'key', default: process.env.KEY }], handler: (input) => input };`,
    });
    const { source, value } = await serve(file, { env: { KEY: 'open-sesame' } });
    expect(JSON.stringify(source.catalog)).not.toContain('sesame');
    expect(await value('a')).toEqual({ key: 'open-sesame' });
  });

  test("the author's own check runs in validate, and the handler does not", async () => {
    const { source, value } = await serve(
      writeModule({
        'lib.mjs': `let calls = 0;
          export const even = { arguments: { properties: { n: { type: 'integer', multipleOf: 2 } } }, handler: () => ++calls };`,
      }),
    );
    const verb = source.catalog.verbs[0] as Verb;
    expect(await source.validate?.({ verb, input: { n: 3 } })).toMatchObject([{ parameter: 'n' }]);
    expect(await source.validate?.({ verb, input: { n: 2 } })).toEqual([]);
    expect(await value('even', { n: 2 })).toBe(1);
  });
});

describe('the cache', () => {
  function project() {
    const file = writeModule({
      'lib.ts': `import type { Size } from './size'; export function echo(size: Size) { return size; }
        export function quit() { process.exit(1); }`,
      'size.ts': 'export interface Size { width: number }',
      'log.cjs': `require('node:fs').appendFileSync(__dirname + '/started', require('node:path').basename(process.argv[1] ?? '') + ' ');`,
      started: '',
    });
    const beside = (name: string) => join(dirname(file), name);
    const options = { cacheFolder: scratchFolder(), env: { NODE_OPTIONS: `--require "${beside('log.cjs')}"` } };
    function started() {
      const names = readFileSync(beside('started'), 'utf8').match(/compiler|host/g) ?? [];
      writeFileSync(beside('started'), '');
      return names;
    }
    return { file, beside, options, started };
  }

  test('a later start runs nothing until the first call, and then no compiler', async () => {
    const { file, beside, options, started } = project();
    const first = await serve(file, options);
    expect(started()).toEqual(['compiler', 'host']);
    utimesSync(beside('size.ts'), 1, 1);
    const second = await serve(file, options);
    expect(second.source.catalog).toEqual(first.source.catalog);
    expect(started()).toEqual([]);
    expect(await second.value('echo', { width: 1 })).toEqual({ width: 1 });
    expect(started()).toEqual(['host']);
  });

  test('an edit to an imported type is seen at the next start, and refused by a server that listed the old one', async () => {
    const { file, beside, options } = project();
    const old = await serve(file, options);
    writeFileSync(beside('size.ts'), 'export interface Size { depth: number }');
    expect(await (await serve(file, options)).value('echo', { depth: 1 })).toEqual({ depth: 1 });
    await old.call('quit');
    expect(await old.call('echo', { width: 1 })).toMatchObject({ status: 'refused', code: 'not_ready' });
  });

  test('a damaged entry, or a folder that cannot be written, is a warning', async () => {
    const file = writeModule({ 'lib.mjs': 'export const one = () => 1;' });
    const warnings: string[] = [];
    const options = { cacheFolder: scratchFolder(), onWarning: (text: string) => warnings.push(text) };
    await serve(file, options);
    const entry = join(options.cacheFolder, readdirSync(options.cacheFolder)[0] as string);
    writeFileSync(entry, readFileSync(entry, 'utf8').replace('"one"', '"two"'));
    expect(await (await serve(file, options)).value('one')).toBe(1);
    expect(await (await serve(file, { ...options, cacheFolder: join(file, 'cache') })).value('one')).toBe(1);
    expect(warnings).toEqual([expect.stringContaining('damaged'), expect.stringContaining('could not be cached')]);
  });
});
