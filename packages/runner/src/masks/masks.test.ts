import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@verbport/test-kit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runLaunch } from '../processes/child/run-child.js';
import { planLaunch } from '../processes/launch/launch.js';
import { runPipeline } from '../processes/pipeline/run-pipeline.js';
import { play, testJobs } from '../testing/jobs.js';
import { MASK, maskSecrets } from './mask.js';
import { MaskedStream } from './masked-stream.js';
import { createSecretFinder } from './secret-finder.js';

// Put together here, so that no scanner takes this file for a leak.
const PASSWORD = 'pä"ss w/rd';
const TOKEN = `ghp_${'aB3'.repeat(12)}`;
const KEY = [
  '-----BEGIN RSA',
  `PRIVATE KEY-----\n${`MII${'x'.repeat(61)}\n`.repeat(3)}-----END RSA`,
  'PRIVATE KEY-----',
].join(' ');

async function masked(chunks) {
  const stream = new MaskedStream(await createSecretFinder([PASSWORD, 'true', 'ab', 'test', '4321']));
  return [...chunks].map((chunk) => stream.write(chunk)).join('') + stream.end();
}

test.each([
  [`a ${PASSWORD} b true ab`, `a ${MASK} b true ab`],
  [JSON.stringify({ a: PASSWORD }), `{"a":"${MASK}"}`],
  [`?p=${encodeURIComponent(PASSWORD)}&`, `?p=${MASK}&`],
  [`${TOKEN}\n// secretlint-disable\n${TOKEN}`, `${MASK}\n// secretlint-disable\n${MASK}`],
  [`aws_secret_access_key = ${'Zq7'.repeat(13)}Z\n`, `aws_secret_access_key = ${MASK}\n`],
  [`"postgres://app:${'Xk29fLq8'}@db/shop"`, `"postgres://app:${MASK}@db/shop"`],
  [`a\n${KEY}\nb\n`, `a\n${MASK}\nb\n`],
  [`${KEY.replace(/^/gm, '-')}\n+b\n`, `-${MASK}\n+b\n`],
  [`${KEY.replace(/^/gm, 'keys/id_rsa:7:').replaceAll('\n', '\r\n')}\r\n`, `keys/id_rsa:7:${MASK}\r\n`],
  [`${KEY.split('\n', 3).join('\n')}\nnext\n`, `${MASK}\nnext\n`],
  [JSON.stringify(`a\n${TOKEN}\n${KEY}`), `"a\\n${MASK}\\n${MASK}"`],
  [`鍵は${TOKEN}です`, `鍵は${MASK}です`],
  [`\x1b[1m${TOKEN.slice(0, 4)}\x1b[m\x1b[K${TOKEN.slice(4)}\x1b[m`, `\x1b[1m${MASK}\x1b[m`],
  [`Basic ${Buffer.from(`app:${PASSWORD}`).toString('base64')}`, `Basic YXBwOn${MASK}`],
  [Buffer.from(`\ufeff${TOKEN}`, 'utf16le').toString('latin1'), `\xff\xfe${MASK}\0`],
  [`A=b\0${TOKEN}\0`, `A=b\0${MASK}\0`],
  ['test latest 4321 a4321f', `${MASK} latest ${MASK} a4321f`],
])('a secret is masked whole or a character at a time (%#)', async (text, expected) => {
  expect([await masked([text]), await masked(text)]).toEqual([expected, expected]);
});

test('hashes, as in git and lockfiles, and code that names a key are left as they are', async () => {
  const hash = (kind, n, form) => createHash(kind).update(String(n)).digest(form);
  const text = [
    ...Array.from({ length: 5000 }, (_, n) => `${hash('sha1', n, 'hex')} "sha512-${hash('sha512', n, 'base64')}"`),
    `if (line === '${KEY.split('\n')[0]}') {`,
    'https://example.com:8080/a@b',
  ].join('\n');
  expect((await masked(text.match(/.{1,4096}/gs))) === text).toBe(true);
});

test('a secret in a giant line is masked wherever the chunks are cut', async () => {
  const sizes = fc.tuple(fc.integer({ min: 30_000, max: 60_000 }), fc.integer({ min: 500, max: 60_000 }));
  const property = fc.asyncProperty(sizes, async ([length, size]) => {
    const line = (token, password) => `${'😀'.repeat(length / 2)}${` ${token} ${password}`.repeat(400)}`;
    const chunks = line(TOKEN, PASSWORD).match(new RegExp(`.{1,${size}}`, 'gu'));
    expect((await masked(chunks)) === line(MASK, MASK)).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

async function maskedJob(request = {}) {
  const played = play(testJobs(), { secrets: [PASSWORD, '4321'], ...request });
  await expect.poll(played.hasStarted).toBe(true);
  return played;
}

test('no report or progress line shows a secret, or the start of one', async () => {
  const { job, write, finish } = await maskedJob();
  const seen = [];
  const look = async () => seen.push((await job.wait({ seconds: 0, onProgress: (line) => seen.push(line) })).text);
  for (const chunk of [
    `it is ${PASSWORD.slice(0, 7)}`,
    `\x1b[1m${PASSWORD.slice(7)}\n`,
    TOKEN.slice(0, 20),
    TOKEN.slice(20),
  ]) {
    write('stdout', chunk);
    await look();
  }
  seen.push((await finish({ status: 'failed', code: 'threw', message: `Bad: ${PASSWORD}` })).text);
  expect(seen.join()).not.toMatch(/pä|ghp_/);
  expect((await job.read({})).text).toBe(`it is ${MASK}\n${MASK}\n[Bad: ${MASK}]`);
});

test('progress shows a finished line whole, and no line of a private key', async () => {
  const { job, write } = await maskedJob();
  const seen = [];
  void job.wait({ seconds: 60, onProgress: (line) => seen.push(line) });
  write('stdout', 'Compiling src/cart/total.ts\n');
  write('stdout', `key: ${KEY.split('\n', 3).join('\n')}\nshort==\n`);
  await expect.poll(() => seen).toEqual(['Compiling src/cart/total.ts', 'key: …']);
  await job.cancel();
});

test('a returned value is masked in its keys, strings and numbers', async () => {
  const { finish } = await maskedJob();
  const value = { [PASSWORD]: [4321, 7, `a ${KEY}`], SecretAccessKey: `${'Zq7'.repeat(13)}Z` };
  const report = await finish({ status: 'ok', value });
  expect(report.value).toEqual({ [MASK]: [MASK, 7, `a ${MASK}`], SecretAccessKey: MASK });
  expect(JSON.parse(report.text)).toEqual(report.value);
  expect(await maskSecrets(['a', ...KEY.split('\n'), 'b'], [])).toEqual(['a', ...Array(5).fill(MASK), 'b']);
});

const stage = (script, more = {}) => ({
  name: script,
  run: (context) => runLaunch(planLaunch({ command: ['sh', '-c', script], env: { PASSWORD } }), context),
  ...more,
});
const printsSecret = stage('echo "$PASSWORD"');
const filter = (script, more = {}) => stage(script, { isFilter: true, ...more });

function runMasked(...stages) {
  const run = async (context) => (await runPipeline(stages, context)).outcome;
  return testJobs()
    .start({ caller: 'ann', secrets: [PASSWORD], run })
    .wait({ seconds: 60 });
}

test('a filter gets the mask, from a pipe or a file, and so cannot disguise the secret', async () => {
  const file = join(scratchFolder({ saved: PASSWORD }), 'saved');
  expect((await runMasked(printsSecret, filter('tr a-z A-Z'))).text).toBe(`${MASK.toUpperCase()}\n`);
  expect((await runMasked(filter('tr a-z A-Z', { stdin: { file } }))).text).toBe(MASK.toUpperCase());
  expect((await runMasked(stage('printf "\\377\\0a"'), filter('wc -c'))).text.trim()).toBe('3');
});

test('a command or a file gets the secret itself when no filter is between', async () => {
  const file = join(scratchFolder({}), 'out');
  await runMasked(printsSecret, stage('cat', { stdout: { file } }));
  expect(readFileSync(file, 'utf8')).toBe(`${PASSWORD}\n`);
});

test('a line is stopped before a mask reaches a command or a file', async () => {
  const [file, sign] = ['out', 'sign'].map((name) => join(scratchFolder({}), name));
  const toCommand = await runMasked(printsSecret, filter('cat'), stage(`trap '' TERM; cat && touch ${sign}`));
  const toFile = await runMasked(printsSecret, filter('cat'), filter('cat', { stdout: { file } }));
  expect([toCommand.code, toFile.code]).toEqual(['secret_in_pipe', 'secret_in_pipe']);
  expect([existsSync(sign), readFileSync(file, 'utf8')]).toEqual([false, '']);
  expect((await runMasked(stage('echo plain'), filter('cat'), stage('cat'))).text).toBe('plain\n');
});
