import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { endWindowsTree } from './end-windows-tree.js';

test('taskkill is given the id of a living child, and never that of one which has exited', async () => {
  const child = spawn(process.execPath, ['-e', 'process.stdin.resume()']);
  const runs = [];
  const run = async (program, args) => void runs.push([program, ...args].join(' '));
  await endWindowsTree(child, run);
  child.stdin.end();
  await once(child, 'exit');
  await endWindowsTree(child, run);
  expect(runs).toEqual([expect.stringContaining(`\\System32\\taskkill.exe /pid ${child.pid} /t /f`)]);
});
