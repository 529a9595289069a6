import { existsSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder } from '@verbport/test-kit';
import { describe, expect, test } from 'vitest';
import { serve, writeModule } from './testing/serve.js';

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

  test('a start removes old entries, and a later one runs nothing until the first call, and then no compiler', async () => {
    const { file, beside, options, started } = project();
    const old = join(options.cacheFolder, `${'a'.repeat(32)}.module`);
    writeFileSync(old, '');
    utimesSync(old, 1, 1);
    const first = await serve(file, options);
    expect(existsSync(old)).toBe(false);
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
    expect(warnings).toEqual([expect.stringContaining('has changed'), expect.stringContaining('could not be cached')]);
  });
});

test("a syntax error comes out of the compiler's process, and nothing is cached", async () => {
  const cacheFolder = scratchFolder();
  await expect(serve(writeModule({ 'lib.ts': 'export function a( {' }), { cacheFolder })).rejects.toMatchObject({
    name: 'SetupError',
    message: expect.stringMatching(/Syntax error at .*lib\.ts:1/),
  });
  expect(readdirSync(cacheFolder)).toEqual([]);
});
