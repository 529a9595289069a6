// A fresh machine has only Node and npm, so these scripts have no dependencies and fetch the pinned pnpm.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {import('node:child_process').StdioOptions} StdioOptions */

/** The root of the checkout. */
export const root = fileURLToPath(new URL('..', import.meta.url));

/** For work before a server or a report starts: stdin and stdout may belong to an MCP client. */
export const ONLY_STDERR = ['ignore', 2, 2];

const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

const env = {
  ...process.env,
  TURBO_TELEMETRY_DISABLED: '1',
  VERBPORT_BOOTSTRAP: '1',
  // In turbo's hash, so that tests which passed on one Node or system are run again on another.
  VERBPORT_TEST_RUNTIME: `${process.version} ${process.platform} ${process.arch}`,
};

/**
 * Runs pnpm, and exits if it fails.
 * @param {string[]} args
 * @param {StdioOptions} stdio
 * @returns {void}
 */
export function pnpm(args, stdio) {
  const npx = ['exec', '--yes', '--', packageManager, ...args];
  // npm names its own script, which spares Windows a shell.
  const npm = process.env.npm_execpath;
  const [command, ...rest] = npm?.endsWith('npm-cli.js') ? [process.execPath, npm, ...npx] : ['npm', ...npx];
  const { status, error } = spawnSync(command, rest, { cwd: root, env, stdio });
  if (error) console.error(`Could not start npm: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Installs the workspace, then runs one of its tools.
 * @param {string[]} args
 * @param {StdioOptions} [stdio]
 * @returns {void}
 */
export function runTool(args, stdio = 'inherit') {
  // Below errors it would warn, in every fresh clone, that the console's bin is not built yet.
  pnpm(
    ['install', '--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false', '--loglevel=error'],
    stdio,
  );
  pnpm(['exec', ...args], stdio);
}

/**
 * Runs a turbo task.
 * @param {string[]} args
 * @param {StdioOptions} [stdio]
 * @returns {void}
 */
export function runTask(args, stdio) {
  runTool(['turbo', 'run', '--concurrency=100%', ...args], stdio);
}

/**
 * Builds the console and what it needs.
 * @returns {void}
 */
export function buildConsole() {
  runTask(['build', '--filter=verbport'], ONLY_STDERR);
}
