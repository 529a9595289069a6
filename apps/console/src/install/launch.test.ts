import { symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { scratchFolder } from '@verbport/test-kit';
import { expect, test } from 'vitest';
import { pinLaunch } from './launch.js';
import { thisMachine } from './places.js';

function layout(...onPath: string[]) {
  const root = scratchFolder({ 'v20/node': '', 'v18/node': '', 'bin/x': '', '_npx/1/x': '', 'fnm_multishells/x': '' });
  symlinkSync(join(root, 'v20/node'), join(root, 'bin/node'));
  symlinkSync(join(root, 'v20'), join(root, 'fnm_multishells/7'));
  const env = { PATH: onPath.map((folder) => join(root, folder)).join(delimiter) };
  const { node, path } = pinLaunch({ ...thisMachine(), env }, join(root, 'v20/node'), '/verbport.js');
  const below = (file: string) => file.slice(root.length + 1);
  return { node: below(node), path: path.split(delimiter).map(below) };
}

test('pins the link to this Node that is on PATH, not the versioned file behind it nor another Node', () => {
  expect(layout('v18', 'bin')).toEqual({ node: 'bin/node', path: ['v18', 'bin'] });
});

test('leaves out of PATH what is missing, repeated or temporary, and adds the folder of Node', () => {
  expect(layout('_npx/1', 'v18', 'gone', 'v18')).toEqual({ node: 'v20/node', path: ['v18', 'v20'] });
});

test('follows a link that lasts only as long as its shell', () => {
  expect(layout('fnm_multishells/7')).toEqual({ node: 'v20/node', path: ['v20'] });
});
