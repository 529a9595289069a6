import { join } from 'node:path';
import { scratchFolder } from '@verbport/test-kit';
import { expect, test } from 'vitest';
import { scriptNeighbours } from './script-neighbours.js';

const FILES = ['main.py', 'notes.txt', 'app/__main__.py', 'app/verbs/add.py', '.venv/lib.py', 'a/b/c/deep.py'];

test.each([
  ['python3 main.py', ['main.py', 'app/__main__.py', 'app/verbs/add.py']],
  ['python3 -m app', ['app/__main__.py', 'app/verbs/add.py']],
  ['python3 -m pip', []],
  ['git', []],
])('the files that "%s" may load are %j', (command, names) => {
  const cwd = scratchFolder(Object.fromEntries(FILES.map((name) => [name, ''])));
  expect(scriptNeighbours(command.split(' '), cwd)).toEqual(names.map((name) => join(cwd, name)));
});
