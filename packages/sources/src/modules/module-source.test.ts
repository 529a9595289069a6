import { compileModule } from '@verbport/adapters-typescript';
import type { Verb } from '@verbport/schema-core';
import { describe, expect, test, vi } from 'vitest';
import type { ModulePlan } from './options.js';
import { serve, writeModule } from './testing/serve.js';

// The same compiler, loaded once here and not once for each module. The tests of the cache start its process.
vi.mock(import('./start-host.js'), async (original) => ({
  ...(await original()),
  compile: async ({ file, name }: ModulePlan) => {
    const compiled = await compileModule(file);
    return { files: [], build: JSON.stringify({ ...compiled, file, name }) };
  },
}));

describe('loading', () => {
  test('TypeScript is loaded by no means that this Node has deprecated', async () => {
    const file = writeModule({
      'lib.ts': 'export const one = (): number => 1;',
    });
    const { value } = await serve(file, { env: { NODE_OPTIONS: '--throw-deprecation' } });
    expect(await value('one')).toBe(1);
  });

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
