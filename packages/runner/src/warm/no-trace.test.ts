import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { eventsIn, twins } from './testing/twins.js';

const FORMATS = [
  { format: 'CommonJS', type: 'commonjs', prelude: '' },
  {
    format: 'ESM',
    type: 'module',
    prelude: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);',
  },
];

describe.each(FORMATS)('a warm $format program', ({ type, prelude }) => {
  const program = (code: string, more = {}) => ({
    'package.json': JSON.stringify({ type }),
    'cli.js': `${prelude}\n${code}`,
    ...more,
  });

  test('sees the process of a cold start, as do its forks and its workers', async () => {
    const look = `JSON.stringify([process.argv, process.argv0, process.execArgv, process.cwd(), process.title,
      Object.entries(process.env).filter(([name]) => name !== 'VERBPORT_CALL'), Object.keys(require.cache),
      process.eventNames().map(String), Object.getOwnPropertyNames(globalThis), require.main?.filename])`;
    const pair = await twins(
      program(
        `console.log(${look}, require('fs').readFileSync(0, 'utf8'), require('v8').cachedDataVersionTag());
        require('child_process').fork('other.cjs').on('exit', () => new (require('worker_threads').Worker)('./other.cjs'));`,
        { 'other.cjs': `console.log(${look});` },
      ),
      { command: ['node', '--no-deprecation', 'cli.js', 'fixed'], env: { NODE_OPTIONS: '--max-old-space-size=999' } },
    );
    await pair.warmUp();
    const argv = ['--inspect', '', 'two words', 'é\n"', '\ud800'];
    const { stdout } = await pair.expectSame('warm', argv);
    expect(stdout.trim().split('\n')).toHaveLength(3);
    expect(JSON.parse(stdout.slice(0, stdout.indexOf(']') + 1).slice(1)).slice(2)).toEqual([
      'fixed',
      ...argv.with(4, '\ufffd'),
    ]);
  });

  test('may read its arguments and its config while it loads', async () => {
    const pair = await twins(
      program('console.log(require("early"));', {
        'config.txt': 'old',
        'node_modules/early/index.js': `module.exports = process.argv[2] + require('fs').readFileSync('config.txt');`,
      }),
    );
    await pair.warmUp(['first ']);
    await pair.change({ 'config.txt': 'new' });
    expect((await pair.expectSame('warm', ['second '])).stdout).toBe('second new\n');
  });

  test('runs nothing before its call', async () => {
    const log = `require('fs').appendFileSync('log', 'ran ');`;
    const pair = await twins(program(`${log} require('dep');`, { 'node_modules/dep/index.js': log }));
    await pair.warmUp();
    expect((await pair.expectSame('warm')).files['<folder>/log']).toBe('ran ran ran ran ');
  });

  test('fails with the same stack trace, exit status or signal', async () => {
    const pair = await twins(
      program('Error.stackTraceLimit = 99; require("dep");', {
        'node_modules/dep/index.js': 'require("./data.json"); require("./deep");',
        'node_modules/dep/data.json': '{}',
        'node_modules/dep/deep.js': `eval(process.argv[2] ?? '');`,
      }),
    );
    await pair.warmUp();
    expect((await pair.expectSame('warm', ['throw new Error("deep")'])).stderr).toMatch(/deep\.js.*Module\._compile/s);
    expect((await pair.expectSame('warm', ['require("absent")'])).stderr).toContain('Require stack');
    expect((await pair.expectSame('warm', ['require.resolve("absent")'])).stderr).toContain('Require stack');
    expect((await pair.expectSame('warm', ['process.exit(7)'])).outcome).toMatchObject({ exitCode: 7 });
    expect((await pair.expectSame('warm', ['process.kill(process.pid)'])).outcome).toMatchObject({ signal: 'SIGTERM' });
  });

  test('has its ticks, promises and imports in the same order, with no warning', async () => {
    const pair = await twins(
      program(
        `Promise.resolve().then(() => console.log('promise')); process.nextTick(() => console.log('tick')); require('dep');`,
        {
          'node_modules/dep/index.js': `Function('return import("./late.mjs")')(); console.log(this === exports, arguments.length);`,
          'node_modules/dep/late.mjs': 'console.log("late")',
        },
      ),
    );
    await pair.warmUp();
    expect(await pair.expectSame('warm')).toMatchObject({ stdout: expect.stringContaining('late'), stderr: '' });
  });

  test('hands its children no descriptor of ours', async () => {
    const pair = await twins(
      program(`console.log(require('child_process').spawnSync('sh', ['-c', 'true >&3']).status > 0);`),
    );
    await pair.warmUp();
    expect((await pair.expectSame('warm')).stdout).toBe('true\n');
  });

  test('can still choose its time zone', async () => {
    const pair = await twins(program('process.env.TZ = "Asia/Tokyo"; console.log(new Date(0).toLocaleString());'));
    await pair.warmUp();
    expect((await pair.expectSame('warm')).stdout).toContain('9:00:00');
  });
});

describe('an ES module entry', () => {
  test('keeps its named imports, top-level await, import.meta and stack traces', async () => {
    const pair = await twins(
      {
        'cli.mjs': `import { argv, emitWarning } from 'node:process'; import { name } from 'dep'; import './own.mjs';
          console.log(argv.slice(2), name, import.meta.main); emitWarning('mine');
          if (argv[2] === 'hang') await new Promise(() => {});`,
        'own.mjs': 'if (process.argv[2] === "throw") throw new Error("own"); await 0;',
        'node_modules/dep/index.js': 'exports.name = "dep";',
      },
      { command: ['node', 'cli.mjs'] },
    );
    await pair.warmUp();
    expect((await pair.expectSame('warm', ['x'])).stdout).toContain("[ 'x' ] dep");
    expect((await pair.expectSame('warm', ['throw'])).stderr).toContain('Error: own');
    expect((await pair.expectSame('warm', ['hang'])).outcome).toMatchObject({ exitCode: 13 });
  });
});

describe('an ES module that is required', () => {
  const files = {
    'cli.js': `Error.stackTraceLimit = 99; require('os').hostname = () => 'patched'; console.log(require('modern').host);`,
    'node_modules/modern/package.json': '{ "type": "module", "exports": "./index.js" }',
    'node_modules/modern/index.js': 'export * from "./host.js";',
    'node_modules/modern/host.js': `import { hostname } from 'node:os'; import old from './old.cjs';
      export const host = hostname() + old; if (process.argv[2]) throw new Error('modern');`,
    'node_modules/modern/old.cjs': 'module.exports = "!";',
  };

  test('sees what the program patched, and fails with the same stack trace', async () => {
    const pair = await twins(files);
    await pair.warmUp();
    expect((await pair.expectSame('warm')).stdout).toBe('patched!\n');
    expect((await pair.expectSame('warm', ['throw'])).stderr).toContain('Error: modern');
    await pair.change({ 'node_modules/modern/host.js': 'export const host = "new";' });
    expect((await pair.expectSame('cold')).stdout).toBe('new\n');
  });

  test('is not linked ahead for a program that registers hooks', async () => {
    const pair = await twins({
      ...files,
      'cli.js': `if (!process.argv[2]) require('modern');
        require('module').register('./hooks.mjs', require('url').pathToFileURL(__filename));
        import('modern').then(({ host }) => console.log(host));`,
      'hooks.mjs': `export const load = (url, context, next) => url.endsWith('host.js')
        ? { format: 'module', source: 'export const host = "hooked"', shortCircuit: true } : next(url, context);`,
    });
    await pair.warmUp();
    expect((await pair.expectSame('warm', ['hook first'])).stdout).toBe('hooked\n');
  });

  test.each([
    ['awaits at its top level', { 'node_modules/modern/host.js': 'await 0;' }],
    ['imports a file that asks for its parent', { 'node_modules/modern/old.cjs': 'console.log(!module.parent);' }],
  ])('costs one cold start if it %s, and is then left to the call', async (_what, change) => {
    const cli = `require('./node_modules/modern/old.cjs'); try { require('modern'); } catch ({ code }) { console.log(code); }`;
    const pair = await twins({ ...files, ...change, 'cli.js': cli });
    await pair.expectSame('learning');
    await expect.poll(() => eventsIn(pair.folder).at(-1)).toMatchObject({ type: 'retired' });
    await pair.expectSame('cold');
    await pair.expectSame('warm');
  });
});

describe('TypeScript', () => {
  const require = createRequire(import.meta.url);
  const tsx = pathToFileURL(require.resolve('tsx')).href;
  const typed = (word: string) => `enum Word { It = '${word}' }; export const word: string = Word.It;`;
  const files = {
    'cli.ts': 'import { word } from "./word"; console.log(word, process.argv[2]);',
    'word.ts': typed('old'),
  };

  test.each([
    { way: '--import', options: { command: ['node', '--import', tsx, 'cli.ts'] } },
    { way: '--require', options: { command: ['node', '-r', require.resolve('tsx/cjs'), 'cli.ts'] } },
    { way: 'NODE_OPTIONS', options: { command: ['node', 'cli.ts'], env: { NODE_OPTIONS: `--import ${tsx}` } } },
    { way: 'the program itself', options: {} },
  ])('is loaded afresh through a loader that comes from $way', async ({ options }) => {
    const launcher = `require(${JSON.stringify(require.resolve('tsx/cjs'))}); require('./cli.ts');`;
    const pair = await twins({ ...files, 'cli.js': launcher }, options);
    await pair.warmUp();
    await pair.change({ 'word.ts': typed('new') });
    expect((await pair.expectSame('warm', ['x'])).stdout).toBe('new x\n');
  });
});

describe('a program with a say in loading', () => {
  test.each(['--require', '--import'])('has its %s file run once, after the call has come', async (flag) => {
    const pair = await twins(
      {
        'cli.js': '',
        'preload.cjs': `require('fs').appendFileSync('log', require('fs').readFileSync('word'));`,
        word: 'a',
      },
      { command: ['node', '--no-warnings', flag, './preload.cjs', 'cli.js'] },
    );
    await pair.warmUp();
    await pair.change({ word: 'b' });
    expect((await pair.expectSame('warm')).files['<folder>/log']).toBe('ab');
  });

  test.each([
    [
      'a compile step',
      `const { _compile } = M.prototype; M.prototype._compile = function (s, f) { return _compile.call(this, s.replace('plain', 'hooked'), f); };`,
    ],
    ['a handler', `require.extensions['.js'] = (module) => { module.exports = 'hooked'; };`],
    ['a wrapper', `const { wrap } = M; M.wrap = (s) => wrap(s.replace('plain', 'hooked'));`],
    ['a file reader', `require('fs').readFileSync = () => 'module.exports = "hooked"';`],
    ['an extension', `require.extensions['.txt'] = (module) => { module.exports = 'hooked'; };`],
  ])('gets its way when it adds %s that no earlier call did', async (_what, hook) => {
    const pair = await twins({
      'cli.js': `const M = require('module'); if (process.argv[2]) { ${hook} } console.log(require('dep/word'));`,
      'node_modules/dep/word/index.js': 'module.exports = "plain";',
      'node_modules/dep/word.txt': '',
    });
    await pair.warmUp();
    expect((await pair.expectSame('warm', ['hook'])).stdout).toBe('hooked\n');
  });

  test('always starts cold under --loader, whose file Node runs before any preload', async () => {
    const pair = await twins(
      { 'cli.js': '', 'hooks.cjs': `require('fs').appendFileSync('log', 'ran ');` },
      { command: ['node', '--no-warnings', '--loader', './hooks.cjs', 'cli.js'] },
    );
    await pair.expectSame('cold');
    expect((await pair.expectSame('cold')).files['<folder>/log']).toBe('ran ran ');
  });

  test('has its source maps applied', async () => {
    const map = { version: 3, sources: ['original.ts'], names: [], mappings: 'AAyCA' };
    const pair = await twins(
      { 'cli.js': 'throw new Error("x");\n//# sourceMappingURL=cli.js.map', 'cli.js.map': JSON.stringify(map) },
      { command: ['node', '--enable-source-maps', 'cli.js'] },
    );
    await pair.warmUp();
    expect((await pair.expectSame('warm')).stderr).toContain('original.ts:42');
  });
});

describe.each(['cli.cjs', 'cli.mjs'])('an installed ES module that %s loads with import()', (entry) => {
  const options = { command: ['node', entry] };
  const files = {
    [entry]: `process.getBuiltinModule('os').hostname = () => 'patched';
      import('modern').then(({ host }) => console.log(host), ({ stack }) => console.log(stack.split('\\n', 2)));`,
    'node_modules/modern/package.json': '{ "type": "module", "exports": "./index.js" }',
    'node_modules/modern/index.js': 'export * from "./host.js";',
    'node_modules/modern/host.js': `import os from 'node:os'; import old from './old.cjs';
      export const host = os.hostname() + old; if (process.argv[2]) throw new Error('modern');`,
    'node_modules/modern/old.cjs': 'module.exports = "!";',
  };

  test('runs and fails as it does cold, and a change to it is noticed', async () => {
    const pair = await twins(files, options);
    await pair.warmUp();
    expect((await pair.expectSame('warm')).stdout).toBe('patched!\n');
    expect((await pair.expectSame('warm', ['throw'])).stdout).toContain('Error: modern');
    await pair.change({ 'node_modules/modern/host.js': 'export const host = "new";' });
    expect((await pair.expectSame('cold')).stdout).toBe('new\n');
  });

  test('imports by name what the program has patched', async () => {
    const host = `import { hostname } from 'node:os'; export const host = hostname();`;
    const pair = await twins({ ...files, 'node_modules/modern/host.js': host }, options);
    await pair.warmUp();
    expect((await pair.expectSame('warm')).stdout).toBe('patched\n');
  });

  test('may await at its top level', async () => {
    const host = 'export const host = await new Promise((resolve) => setTimeout(resolve, 1, "late"));';
    const pair = await twins({ ...files, 'node_modules/modern/host.js': host }, options);
    await pair.warmUp();
    expect((await pair.expectSame('warm')).stdout).toBe('late\n');
  });
});

test('an entry keeps the built-in function that it imported by name, and then patched', async () => {
  const files = {
    'cli.mjs': `import os, { hostname } from 'node:os'; os.hostname = () => 'not ' + typeof hostname();
      await import('modern'); console.log(os.hostname());`,
    'node_modules/modern/package.json': '{ "type": "module", "exports": "./index.js" }',
    'node_modules/modern/index.js': '',
  };
  const pair = await twins(files, { command: ['node', 'cli.mjs'] });
  await pair.warmUp();
  expect((await pair.expectSame('warm')).stdout).toBe('not string\n');
});
