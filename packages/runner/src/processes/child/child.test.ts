import { once } from 'node:events';
import { expect, test } from 'vitest';
import { startProgram } from './child.js';

test('letting go of a child that has ended leaves no listener on its streams', async () => {
  const child = startProgram({ command: [process.execPath, '-e', ''] });
  child.stdout.resume();
  await once(child.stdout, 'close');
  child.keepAlive(false);
  expect(child.stdout.listenerCount('connect')).toBe(0);
});
