import { chmodSync } from 'node:fs';
import { join, win32 } from 'node:path';
import { scratchFolder } from '@verbport/test-kit';
import { describe, expect, test } from 'vitest';
import { checkCommandLine } from './command-line.js';
import { locateProgram, planLaunch } from './launch.js';
import type { ProgramOptions } from './options.js';
import { type System, thisSystem } from './system.js';

describe('finding the program', () => {
  test('a missing program’s error lists the folders that were searched', () => {
    expect(() => locateProgram({ command: ['shop'], env: { PATH: '/one:/two' } })).toThrow(
      /"shop".*\/one:\/two.*absolute path/,
    );
  });

  test('a bare name that is a file in the folder is not run, and the error says how to name it', () => {
    const cwd = scratchFolder({ 'shop.sh': '', 'shop.js': '' });
    chmodSync(join(cwd, 'shop.sh'), 0o755);
    expect(() => locateProgram({ command: ['shop.sh'], cwd })).toThrow('write "./shop.sh"');
    expect(() => locateProgram({ command: ['shop.js'], cwd })).toThrow('write its interpreter first');
  });

  test('a relative path starts at the source’s folder, and must be executable', () => {
    const cwd = scratchFolder({ 'bin/shop': '' });
    expect(() => locateProgram({ command: ['bin/shop'], cwd })).toThrow(`${join(cwd, 'bin/shop')} is not executable`);
  });

  test('a missing folder is not blamed on the program', () => {
    expect(() => locateProgram({ command: ['sh'], cwd: '/no/such/folder' })).toThrow(/no such folder.*"cwd"/);
  });
});

describe('the environment', () => {
  const inherited = { PATH: '/bin', HOME: '/home/a', AWS_KEY: 'k', AWS_REGION: 'r', MINE: 's' };
  const envOf = (options: Partial<ProgramOptions>, more = {}) =>
    planLaunch({ command: ['/bin/sh'], cwd: '/', ...options }, { ...thisSystem(), env: { ...inherited, ...more } }).env;

  test('our own secrets and settings are withheld, even from an allow-list', () => {
    const ours = { VERBPORT_TOKEN: 't', VERBPORT_SURFACE: 'full', VERBPORT_PERSONA: 'p' };
    const names = Object.keys(envOf({ withholdEnv: ['MINE'], inheritEnv: ['VERBPORT_*', 'MINE', 'HOME'] }, ours));
    expect(names.filter((name) => /VERBPORT|MINE|HOME/.test(name))).toEqual(['HOME']);
  });

  test('an allow-list lets through only its names and PATH', () => {
    const names = Object.keys(envOf({ inheritEnv: ['AWS_*'] }));
    expect(names.filter((name) => name in inherited)).toEqual(['PATH', 'AWS_KEY', 'AWS_REGION']);
  });

  test('there is no colour and no pager, whatever was inherited', () => {
    const env = envOf({}, { FORCE_COLOR: '3', TERM: 'xterm', SHOP_PAGER: 'less', PAGERDUTY: 'kept', PWD: '/old' });
    expect(env).toMatchObject({
      NO_COLOR: '1',
      TERM: 'dumb',
      PAGER: 'cat',
      SHOP_PAGER: 'cat',
      PAGERDUTY: 'kept',
      PWD: '/',
    });
    expect(env).not.toHaveProperty('FORCE_COLOR');
  });

  test('the operator’s own values win', () => {
    expect(envOf({ env: { TERM: 'xterm', HOME: '/b' }, inheritEnv: [] })).toMatchObject({ TERM: 'xterm', HOME: '/b' });
  });
});

describe('on Windows', () => {
  const npmShim = (prelude: string, run: string) =>
    [
      '@ECHO off',
      'GOTO start',
      ':find_dp0',
      'SET dp0=%~dp0',
      'EXIT /b',
      ':start',
      'SETLOCAL',
      'CALL :find_dp0',
      prelude,
      run,
    ].join('\r\n');
  const interpreted = (name: string, flags = '') =>
    npmShim(
      `IF EXIST "%dp0%\\${name}.exe" (\r\n  SET "_prog=%dp0%\\${name}.exe"\r\n) ELSE (\r\n  SET "_prog=${name}"\r\n)`,
      `endLocal & goto #_undefined_# 2>NUL || title %COMSPEC% & "%_prog%" ${flags} "%dp0%\\..\\shop\\cli.js" %*`,
    );
  const script = 'C:\\my app\\shop\\cli.js';

  function launchOf(shim: string, more: Record<string, string> = {}, env = {}) {
    const files: Record<string, string> = {
      'C:\\my app\\bin\\shop': '#!/bin/sh',
      'C:\\my app\\bin\\shop.cmd': shim,
      [script]: '',
      ...more,
    };
    const system: System = {
      platform: 'win32',
      env: { Path: 'C:\\tools;"C:\\my app\\bin"', verbport_token: 'secret' },
      node: 'C:\\node\\node.exe',
      kindOf: (path) => (path === 'C:\\work' ? 'folder' : path in files ? 'program' : undefined),
      readStart: (path) => files[path] ?? '',
    };
    return planLaunch({ command: ['shop', 'a&b'], cwd: 'C:\\work', env }, system);
  }

  function commandOf(shim: string, more: Record<string, string> = {}) {
    const { executable, args, env } = launchOf(shim, more);
    expect(Object.values(env)).not.toContain('secret');
    return [executable, ...args];
  }

  test('an npm shim resolves to Node and its script, with its flags', () => {
    expect(commandOf(interpreted('node', '--no-warnings'))).toEqual([
      'C:\\node\\node.exe',
      '--no-warnings',
      script,
      'a&b',
    ]);
  });

  test('a Node beside the shim is preferred', () => {
    expect(commandOf(interpreted('node'), { 'C:\\my app\\bin\\node.exe': '' })[0]).toBe('C:\\my app\\bin\\node.exe');
  });

  test('another interpreter is looked up in PATH', () => {
    expect(commandOf(interpreted('bun'), { 'C:\\tools\\bun.exe': '' })).toEqual(['C:\\tools\\bun.exe', script, 'a&b']);
  });

  test('a shim for a native program resolves to that program', () => {
    const shim = npmShim('', '"%dp0%\\..\\shop\\shop.exe"   %*');
    expect(commandOf(shim, { 'C:\\my app\\shop\\shop.exe': '' })).toEqual(['C:\\my app\\shop\\shop.exe', 'a&b']);
  });

  test.each([
    [
      'in branches',
      '@IF EXIST "%~dp0\\node.exe" (\r\n  "%~dp0\\node.exe" "%~dp0\\..\\shop\\cli.js" %*\r\n) ELSE (\r\n  node  "%~dp0\\..\\shop\\cli.js" %*\r\n)',
    ],
    ['in variables', 'SET "NODE_EXE=%~dp0\\node.exe"\r\nSET "CLI=%~dp0\\..\\shop\\cli.js"\r\n"%NODE_EXE%" "%CLI%" %*'],
  ])('a shim that names its script %s resolves too', (_, shim) => {
    expect(commandOf(shim)).toEqual(['C:\\node\\node.exe', script, 'a&b']);
  });

  test('a shim that runs a module of its own Python resolves, with the variable that it sets', () => {
    const shim =
      '@IF EXIST "%~dp0\\..\\python.exe" (\r\n  SET HOW=MSI\r\n  "%~dp0\\..\\python.exe" -IBm shop.cli %*\r\n) ELSE (\r\n  exit /b 1\r\n)';
    expect(launchOf(shim, { 'C:\\my app\\python.exe': '' })).toMatchObject({
      executable: 'C:\\my app\\python.exe',
      args: ['-IBm', 'shop.cli', 'a&b'],
      env: { HOW: 'MSI' },
    });
  });

  test('NODE_PATH is set or extended, as a pnpm shim does', () => {
    const shim = [
      '@SETLOCAL',
      '@IF NOT DEFINED NODE_PATH (\r\n @SET "NODE_PATH=C:\\a"\r\n) ELSE (\r\n @SET "NODE_PATH=C:\\a;%NODE_PATH%"\r\n)',
      '@IF EXIST "%~dp0\\node.exe" (\r\n "%~dp0\\node.exe"  "%~dp0\\..\\shop\\cli.js" %*\r\n) ELSE (',
      ' @SET PATHEXT=%PATHEXT:;.JS;=;%\r\n node  "%~dp0\\..\\shop\\cli.js" %*\r\n)',
    ].join('\r\n');
    expect(commandOf(shim)).toEqual(['C:\\node\\node.exe', script, 'a&b']);
    expect(launchOf(shim).env).not.toHaveProperty('PATHEXT');
    expect([{}, { NODE_PATH: 'C:\\b' }].map((env) => launchOf(shim, {}, env).env.NODE_PATH)).toEqual([
      'C:\\a',
      'C:\\a;C:\\b',
    ]);
  });

  test('an alias of the Store is found, though it cannot be looked at, and no other locked file is', () => {
    const alias = 'C:\\Users\\a\\AppData\\Local\\Microsoft\\WindowsApps\\python.exe';
    const system: System = {
      ...thisSystem(),
      platform: 'win32',
      env: { Path: `C:\\locked;${win32.dirname(alias)}` },
      kindOf: (path) => (path === 'C:\\' ? 'folder' : path === alias || /locked/.test(path) ? 'locked' : undefined),
    };
    expect(planLaunch({ command: ['python'], cwd: 'C:\\' }, system).executable).toBe(alias);
  });

  test('an .exe wins over a shim', () => {
    expect(commandOf('', { 'C:\\my app\\bin\\shop.exe': '' })).toEqual(['C:\\my app\\bin\\shop.exe', 'a&b']);
  });

  test.each(['echo %*', 'java -jar "%APP_HOME%\\shop.jar" %*', 'dir'])(
    'the batch file `%s` is refused, not given to a shell',
    (shim) => {
      expect(() => commandOf(shim)).toThrow(/shop\.cmd is a batch file.*shell/);
    },
  );
});

test.each([
  ['linux', ['x'.repeat(131_071)], undefined],
  ['linux', ['é'.repeat(65_536)], 'too_large'],
  ['linux', Array(30).fill('x'.repeat(100_000)), 'too_large'],
  ['darwin', ['x'.repeat(200_000)], undefined],
  ['win32', ['é'.repeat(30_000)], undefined],
  ['win32', ['x'.repeat(20_000), 'x'.repeat(20_000)], 'too_large'],
  ['linux', ['a\0b'], 'unsafe_value'],
] as const)('a command line is judged by the limits of %s (%#)', (platform, argv, code) => {
  expect(checkCommandLine(argv, platform)?.code).toBe(code);
});
