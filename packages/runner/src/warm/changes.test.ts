import { cpSync, readFileSync, renameSync, rmSync, statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { twins } from './testing/twins.js';

const says = (word: string) => `module.exports = '${word}';`;

function relink(target: string, path: string): void {
  rmSync(path, { force: true });
  symlinkSync(target, path);
}

describe('a CommonJS program, once a spare is ready,', () => {
  const files = {
    'cli.js': 'console.log(require("./own"), require("./own.json"), require("dep"));',
    'own.js': says('own'),
    'own.json': '"json"',
    'node_modules/dep/package.json': '{ "main": "main.js" }',
    'node_modules/dep/main.js': 'module.exports = require("./part") + require("leaf");',
    'node_modules/dep/part/index.js': says('part'),
    'node_modules/dep/other.js': says('new'),
    'node_modules/leaf/index.js': says('leaf'),
  };

  test.each([
    ['its entry file changes', 'warm', { 'cli.js': 'console.log("new")' }],
    ['a file of its own changes', 'warm', { 'own.js': says('new') }],
    ['a JSON file changes', 'warm', { 'own.json': '"new"' }],
    ['a file of its own would now win', 'warm', { own: says('new') }],
    ['an installed file changes', 'warm', { 'node_modules/leaf/index.js': says('new') }],
    ['an installed file would now win', 'cold', { 'node_modules/dep/part.js': says('new') }],
    ['a nearer package would now win', 'cold', { 'node_modules/dep/node_modules/leaf/index.js': says('new') }],
    ['a package.json changes', 'cold', { 'node_modules/dep/package.json': '{ "main": "other.js" }' }],
    ['a package.json appears', 'cold', { 'node_modules/leaf/package.json': '{ "main": "../dep/other.js" }' }],
  ] as const)('sees that %s, and starts %s', async (_what, start, change) => {
    const pair = await twins(files);
    await pair.warmUp();
    await pair.change(change);
    expect((await pair.expectSame(start)).stdout).toContain('new');
  });

  test('sees an edit that keeps the size and the time of modification', async () => {
    const pair = await twins(files);
    await pair.warmUp();
    await pair.change((folder) => {
      const path = join(folder, 'own.js');
      const { atime, mtime } = statSync(path);
      writeFileSync(path, readFileSync(path, 'utf8').replace('own', 'new'));
      utimesSync(path, atime, mtime);
    });
    expect((await pair.expectSame('warm')).stdout).toContain('new');
  });

  test('reports a syntax error, or a file that has gone, as a cold start does', async () => {
    const pair = await twins(files);
    await pair.warmUp();
    await pair.change({ 'own.js': 'oops(' });
    expect((await pair.expectSame('warm')).stderr).toContain('SyntaxError');
    await pair.change((folder) => rmSync(join(folder, 'cli.js')));
    expect((await pair.expectSame('cold')).stderr).toContain('MODULE_NOT_FOUND');
  });

  test('starts cold in a folder that was replaced, and warm again after that', async () => {
    const pair = await twins({ 'cli.js': 'require("fs").appendFileSync("log", "ran ");' });
    await pair.warmUp();
    await pair.change((folder) => {
      renameSync(folder, `${folder}-old`);
      cpSync(`${folder}-old`, folder, { recursive: true });
    });
    await pair.expectSame('cold');
    expect((await pair.expectSame('warm')).files['<folder>/log']).toBe('ran ran ran ');
  });
});

describe('an ESM program, once a spare is ready,', () => {
  const files = {
    'package.json': '{ "type": "module" }',
    'cli.js':
      'import own from "./link.js"; import dep from "dep"; import old from "./old.cjs"; console.log(own, dep, old);',
    'own.js': 'export default "own";',
    'other.js': 'export default "new";',
    'old.cjs': says('old'),
    'node_modules/dep/package.json': '{ "type": "module", "exports": "./a.js" }',
    'node_modules/dep/a.js': 'export default "dep";',
    'node_modules/dep/b.js': 'export default "new";',
  };
  const setUp = (folder: string) => symlinkSync('own.js', join(folder, 'link.js'));

  test.each([
    ['a file of its own changes', { 'own.js': 'export default "new";' }],
    ['a CommonJS import changes', { 'old.cjs': says('new') }],
    ['an installed file changes', { 'node_modules/dep/a.js': 'export default "new";' }],
    ['a package.json changes', { 'node_modules/dep/package.json': '{ "type": "module", "exports": "./b.js" }' }],
    ['a link leads elsewhere', (folder: string) => relink('other.js', join(folder, 'link.js'))],
  ])('starts cold when %s', async (_what, change) => {
    const pair = await twins(files, { setUp });
    await pair.warmUp();
    await pair.change(change);
    expect((await pair.expectSame('cold')).stdout).toContain('new');
  });

  test('stays warm when only other files in its folder change', async () => {
    const pair = await twins(files, { setUp });
    await pair.warmUp();
    await pair.change({ 'output.txt': 'x', 'other.js': '' });
    expect((await pair.expectSame('warm')).stdout).toBe('own dep old\n');
  });
});

describe('a call that writes what it then loads', () => {
  test('gets the file that it wrote', async () => {
    const pair = await twins({
      'cli.js': `require('fs').writeFileSync('made.js', 'module.exports = ' + process.argv[2]); console.log(require('./made'));`,
    });
    await pair.warmUp(['1']);
    expect((await pair.expectSame('warm', ['2'])).stdout).toBe('2\n');
  });

  test('gets the package.json that it wrote, on a first call too', async () => {
    const pair = await twins(
      {
        'node_modules/tool/cli.js': `require('fs').writeFileSync('package.json', JSON.stringify({ type: process.argv[2] }));
          import('../../config.js');`,
        'config.js': 'console.log(typeof require);',
      },
      { command: ['node', 'node_modules/tool/cli.js'] },
    );
    expect((await pair.expectSame('learning', ['module'])).stdout).toBe('undefined\n');
    expect((await pair.expectSame('warm', ['commonjs'])).stdout).toBe('function\n');
  });
});

describe('a bin link', () => {
  const shebang = (word: string) =>
    `#!/usr/bin/env node\nconsole.log('${word}', process.argv0, process.argv.slice(1));`;
  const options = { command: ['./bin'], setUp: (folder: string) => symlinkSync('a.js', join(folder, 'bin')) };

  test('starts warm, and cold once it leads elsewhere', async () => {
    const pair = await twins({ 'a.js': shebang('a'), 'b.js': shebang('b') }, options);
    await pair.warmUp();
    expect((await pair.expectSame('warm', ['x'])).stdout).toMatch(/^a node/);
    await pair.change((folder) => relink('b.js', join(folder, 'bin')));
    expect((await pair.expectSame('cold')).stdout).toMatch(/^b node/);
  });

  test('starts cold once its first line names another interpreter', async () => {
    const pair = await twins({ 'a.js': shebang('a') }, options);
    await pair.warmUp();
    await pair.change({ 'a.js': '#!/bin/sh\necho shell' });
    expect((await pair.expectSame('cold')).stdout).toBe('shell\n');
  });
});
