import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@verbport/test-kit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { numberedLines, printing, testJobs } from '../../testing/jobs.js';
import { BLOCK_BYTES } from '../output/spool.js';
import type { Job, ReadOptions } from '../types.js';

async function stored(text: string): Promise<Job> {
  const { job, finish } = printing(text);
  await finish();
  return job;
}

/** Follows the footers to the end, and gives the pages without them. */
async function pages(job: Job, first: ReadOptions): Promise<string[]> {
  const found: string[] = [];
  for (let options: ReadOptions | undefined = first; options; ) {
    const { text } = await job.read(options);
    found.push(text.slice(0, text.lastIndexOf('\n')));
    const next = /job (\{.*\})\]$/.exec(text)?.[1];
    options = next ? JSON.parse(next) : undefined;
  }
  return found;
}

test.each([
  ['lines', numberedLines(20_000)],
  ['one giant line', `a${'😀世'.repeat(60_000)}`],
])('paging through %s gives back every character', async (_, text) => {
  expect((await pages(await stored(text), {})).join('')).toBe(text);
});

test('an offset may fall inside a character, count from the end, or lie past it', async () => {
  const job = await stored('a😀b\nlast\n');
  expect((await job.read({ offset: 3 })).text).toMatch(/^😀b/);
  expect((await job.read({ offset: -5 })).text).toMatch(/^last\n/);
  expect((await job.read({ offset: 99 })).text).toContain('the output is 12 bytes');
  expect((await job.read({ offset: 0.5 })).code).toBe('invalid_arguments');
});

test('a match comes with the offset that reads from its line', async () => {
  const job = await stored(numberedLines(50_000));
  const [, offset] = /^(\d+): line 43210 é😀\n\[1 match/.exec((await job.read({ grep: 'line 43210 ' })).text) ?? [];
  expect((await job.read({ offset: Number(offset) })).text).toMatch(/^line 43210 é😀\nline 43211/);
});

test('the search is for plain text, in any case unless it has a capital', async () => {
  const job = await stored(`Error a.c\nerror abc\n${'a'.repeat(50_000)}!\n`);
  const count = async (grep: string) => (await job.read({ grep })).text.split('\n').length - 1;
  expect(await Promise.all(['error', 'Error', 'a.c', '(a+)+$'].map(count))).toEqual([2, 1, 1, 0]);
});

test('following the footers finds each matching line once', async () => {
  const text = numberedLines(50_000);
  const lines = (await pages(await stored(text), { grep: '7' })).flatMap((page) => page.split('\n'));
  expect(lines.map((line) => line.replace(/^\d+: /, ''))).toEqual(
    text.split('\n').filter((line) => line.includes('7')),
  );
});

test('a match in a giant line is found once wherever it lies, and shown with what is near it', async () => {
  for (const position of [-BLOCK_BYTES, -2000, -1204, -1200, -600, -4, 0, 500_000].map((step) => BLOCK_BYTES + step)) {
    const job = await stored(`${'x'.repeat(position)}NEEDLE${'x'.repeat(600_000 - position)}`);
    expect((await job.read({ grep: 'NEEDLE' })).text).toMatch(/^\d+: …?x{0,400}NEEDLEx{0,400}…?\n\[1 match/);
  }
});

test('a read carries the state of its job', async () => {
  const { job, finish } = printing('listening\nContinue? ');
  expect(await job.read({})).toMatchObject({
    status: 'running',
    text: expect.stringMatching(/^listening\n.*\nContinue\? $/),
  });
  await finish({ status: 'failed', code: 'exit_code', message: 'It broke.' });
  expect(await job.read({})).toMatchObject({ status: 'failed', text: 'listening\nContinue? \n[It broke.]' });
});

test('output whose file was removed is reported as lost, and later output is stored again', async () => {
  const folder = scratchFolder();
  vi.stubEnv('TMPDIR', folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  const jobs = testJobs();
  const first = printing(numberedLines(20_000), jobs);
  await first.finish();
  for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true });
  expect((await first.job.read({})).code).toBe('output_lost');
  const second = printing(numberedLines(20_000), jobs);
  await second.finish();
  expect((await second.job.read({ grep: 'line 15000' })).text).toContain('1 match');
});
