import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SHOP, SHOP_ARGS, workspace } from '../testing/console.js';

test('inspect --html gives the same page on stdout and in a file, with the token cost that doctor finds', async () => {
  const { run, folder } = workspace();
  const { stdout: page } = await run(['inspect', '--html', ...SHOP_ARGS]);
  expect(await run(['inspect', '--html', 'out/access.html', ...SHOP_ARGS])).toMatchObject({ status: 0, stdout: '' });
  expect(readFileSync(join(folder, 'out/access.html'), 'utf8')).toBe(page);
  const [, tokens] = /about ([\d,]+) tokens/.exec((await run(['doctor', ...SHOP_ARGS])).stdout) ?? [];
  expect(page).toContain(`about <strong>${tokens}</strong> tokens`);
  expect(page).not.toContain(folder);
});

test('a file that is not a report is not overwritten', async () => {
  const { run, folder } = workspace();
  const ended = await run(['inspect', '--html', 'shop.cjs', ...SHOP_ARGS]);
  expect(ended).toMatchObject({ status: 2, stderr: expect.stringContaining('is not a report') });
  expect(readFileSync(join(folder, 'shop.cjs'), 'utf8')).toBe(SHOP);
});
