import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MASK, programSource } from '@verbport/runner';
import { expect, it } from 'vitest';
import { shopService } from '../testing/shop.js';

const PASSWORD = 'correct-horse';
const PRINTS = { 'shop.cjs': 'console.log(process.env.DB_PASSWORD, ...process.argv.slice(2))' };

function shop(settings = {}, more = {}) {
  const options = { files: PRINTS, source: { env: { DB_PASSWORD: PASSWORD } }, ...more };
  const { service, folder } = shopService({ maskOutput: true, confirm: 'client', ...settings }, options);
  const call = (input, context?) => service.connect().callTool('execute', input, context);
  return { service, folder, call, text: async (command) => (await call({ command })).content[0].text };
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

it('masks before a served text tool too', async () => {
  const verb = { path: [], summary: '', effect: 'read', parameters: [{ name: 'c', flag: '-c', type: 'string' }] };
  const cut = programSource({ version: 1, name: 'cut', verbs: [verb], gaps: [] }, { command: ['cut'] });
  const { text } = shop({}, { sources: (own) => [own, cut] });
  expect(await text('shop order list | cut -c 1-5')).toBe(`${MASK.slice(0, 5)}\n`);
});

it("masks the passwords in a variable's URL and in the operator's command", async () => {
  const env = { CACHE: 'redis://:Xk29f@cache', QUEUE: 'amqp://guest:guest@queue' };
  const files = { 'shop.cjs': 'console.log(process.env.CACHE, process.env.QUEUE, "guest", ...process.argv.slice(2))' };
  const command = ['node', 'shop.cjs', '--api-key', 'k-one', '--token=k-two'];
  expect(await shop({}, { files, source: { env, command } }).text('shop order list')).toBe(
    `redis://:${MASK}@cache amqp://${MASK}@queue guest --api-key ${MASK} --token=${MASK} order list\n`,
  );
});

it('masks what a failed identity probe printed, and a refusal that quotes a source', async () => {
  const files = { 'shop.cjs': 'console.error("bad login:", process.env.DB_PASSWORD); process.exit(1)' };
  const validate = async () => [{ code: 'wrong_value', message: `No login with ${PASSWORD}.` }];
  const identity = { command: ['node', 'shop.cjs', 'whoami'] };
  const { service, call } = shop({ identity }, { files, sources: (own) => [{ ...own, validate }] });
  const answers = [await service.connect().callTool('whoami', {}), await call({ command: 'shop order list' })];
  for (const answer of answers.map((one) => JSON.stringify(one))) {
    expect([answer.includes(MASK), answer.includes(PASSWORD)], answer).toEqual([true, false]);
  }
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
  { command: `shop order add ${MASK.replace(/\W/g, '\\$&')}` },
  { command: 'shop order list', stdin: MASK.toUpperCase() },
])('refuses input that holds a mask: %j', async (input) => {
  expect((await shop().call(input))._meta['verbport/result']).toMatchObject({
    status: 'refused',
    code: 'masked_input',
  });
});
