import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MASK } from '@verbport/runner';
import { expect, it } from 'vitest';
import { shopService } from '../testing/shop.js';

const PASSWORD = 'correct-horse';
const PRINTS = { 'shop.cjs': 'console.log(process.env.DB_PASSWORD, ...process.argv.slice(2))' };

function shop(settings = {}) {
  const options = { files: PRINTS, source: { env: { DB_PASSWORD: PASSWORD } } };
  const { service, folder } = shopService({ maskOutput: true, confirm: 'client', ...settings }, options);
  const call = (input, context?) => service.connect().callTool('execute', input, context);
  return { folder, call, text: async (command) => (await call({ command })).content[0].text };
}

it('masks secret variables and parameters, and only when it is on', async () => {
  const line = 'shop order delete 7 --token battery-staple';
  expect(await shop().text(line)).toBe(`${MASK} order delete 7 --token ${MASK}\n`);
  expect(await shop({ maskOutput: false }).text(line)).toContain(PASSWORD);
});

it('masks before a filter, and in raw output', async () => {
  const { text, call } = shop();
  expect(await text('shop order list | cut -c 1-5')).toBe(`${MASK.slice(0, 5)}\n`);
  const raw = [];
  await call({ command: 'shop order list' }, { onOutput: (_, chunk) => raw.push(chunk) });
  expect(raw.join('')).toBe(`${MASK} order list\n`);
});

it('stops the whole line before a mask is written to a file', async () => {
  const { folder, call } = shop({ redirects: ['.'] });
  const { _meta } = await call({ command: 'shop order list | sort > out; shop order list > out' });
  expect([_meta['verbport/result'].code, readFileSync(join(folder, 'out'), 'utf8')]).toEqual(['secret_in_pipe', '']);
});

it.each([
  { command: `shop order add '${MASK}'` },
  { command: 'shop order add', arguments: { item: `a ${MASK}` } },
  { command: 'shop order list', stdin: MASK },
])('refuses input that holds a mask: %j', async (input) => {
  expect((await shop().call(input))._meta['verbport/result']).toMatchObject({
    status: 'refused',
    code: 'masked_input',
  });
});
