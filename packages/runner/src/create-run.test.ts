import { expect, test } from 'vitest';
import { createRun } from './create-run.js';
import { FAMILY, isAlive, pidsIn } from './testing/programs.js';

const run = createRun({ command: ['sh', '-c'] });

test('a probe gives its output as written, with the added environment', async () => {
  const result = await run([String.raw`printf '\033[1m%s\r\n' "$WORD"; exit 2`], { env: { WORD: 'hi' } });
  expect(result).toMatchObject({ stdout: '\x1b[1mhi\r\n', stderr: '', outcome: { status: 'failed', exitCode: 2 } });
});

test('a probe leaves no daemon behind', async () => {
  const daemon = `const { pid } = child_process.spawn('sleep', ['300'], { detached: true, stdio: 'ignore' });
    console.log('pid ' + pid); process.exit()`;
  const { stdout, outcome } = await createRun({ command: [process.execPath, '-e', daemon] })([]);
  expect(outcome.status).toBe('ok');
  expect(pidsIn(stdout).map(isAlive)).toEqual([false]);
});

test('a probe that hangs is ended with all that it started', async () => {
  const { stdout, outcome } = await createRun({ command: [process.execPath, '-e', FAMILY] })([], { timeoutSeconds: 1 });
  expect(outcome).toMatchObject({ code: 'timeout' });
  await expect.poll(() => pidsIn(stdout).filter(isAlive)).toEqual([]);
});

test('a probe that floods is ended, and says so', async () => {
  const { stdout, outcome } = await run(['yes']);
  expect(outcome).toMatchObject({ status: 'unknown', code: 'too_large' });
  expect(stdout.length).toBeLessThanOrEqual(16 * 2 ** 20);
});

test('a probe that is already cancelled never starts', async () => {
  expect(await run(['echo ran'], { signal: AbortSignal.abort() })).toMatchObject({
    stdout: '',
    outcome: { status: 'refused' },
  });
});
