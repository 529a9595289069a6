import { realpathSync } from 'node:fs';
import { scratchFolder } from '@verbport/test-kit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { coldPreloadPath } from '../../script-paths.js';
import { begin, shellSource } from '../../testing/programs.js';

vi.mock('../../script-paths.js', { spy: true });

const LINES = 30_000;

test.each([
  ['through a spare', { warm: true }, undefined],
  ['cold', { warm: false }, undefined],
  ['with input', { warm: true }, 'text'],
])('a Node program that exits straight after printing loses nothing, %s', async (_, options, stdin) => {
  const cwd = scratchFolder({
    'shop.cjs': `for (let n = 0; n < ${LINES}; n++) console.log('a line');
      process.stderr.write('x'.repeat(1e6)); process.exit(3);`,
  });
  const source = shellSource({ ...options, command: [process.execPath, 'shop.cjs'], cwd });
  onTestFinished(() => source.close?.());
  const { exitCode, stdout, stderr } = await begin(source, [], stdin).done;
  expect([exitCode, stdout.length, stderr.length]).toEqual([3, LINES * 'a line\n'.length, 1e6]);
});

test("the preload is not seen, and does not read the folder's package.json", async () => {
  const cwd = realpathSync(scratchFolder({ 'package.json': '<<<<<<< ours' }));
  const folder = scratchFolder({
    'shop.cjs': `const { argv, execArgv, env } = process;
      console.log(JSON.stringify([process.cwd(), argv.slice(2), execArgv, env.NODE_OPTIONS, Object.keys(require.cache).length]));`,
  });
  const env = { NODE_OPTIONS: '--no-warnings' };
  const source = shellSource({ command: [process.execPath, `${folder}/shop.cjs`, 'a'], cwd, env });
  expect(JSON.parse((await begin(source, ['b']).done).stdout)).toEqual([cwd, ['a', 'b'], [], '--no-warnings', 1]);
});

test('a program still runs where the preload was left out of a bundle', async () => {
  const cwd = scratchFolder({ 'shop.cjs': 'console.log(1)' });
  vi.mocked(coldPreloadPath).mockReturnValueOnce(`${cwd}/absent.cjs`);
  const source = shellSource({ command: [process.execPath, 'shop.cjs'], cwd });
  expect(await begin(source, []).done).toMatchObject({ status: 'ok', stdout: '1\n' });
});

test('input has ended before the shortest timer of a program that was held up', async () => {
  const cwd = scratchFolder({
    'shop.cjs': `let size = 0; let ended = false;
      setTimeout(() => console.log(size, ended));
      process.stdin.on('data', (chunk) => { size += chunk.length; }).on('end', () => { ended = true; });
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 15);`,
  });
  const source = shellSource({ command: [process.execPath, 'shop.cjs'], cwd });
  expect((await begin(source, [], 'x'.repeat(500_000)).done).stdout).toBe('500000 true\n');
});
