import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { bareEnv, installPackages, scratchFolder } from '@verbport/test-kit';

// Both tools need a newer Node than the project does. npm has one package of it for each platform.
const NODE_PACKAGE = `node-${process.platform === 'darwin' && process.arch === 'arm64' ? 'bin-' : ''}${process.platform}-${process.arch}`;
const folder = installPackages([
  '@modelcontextprotocol/conformance@0.2.0-alpha.12',
  '@modelcontextprotocol/inspector@2.12.0',
  `${NODE_PACKAGE}@24.23.0`,
]);

/** What an outside tool printed, and how it ended. */
export interface Finished {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs the conformance suite or the inspector, with a throwaway HOME. */
export async function runOutside(bin: 'conformance' | 'mcp-inspector', args: readonly string[]): Promise<Finished> {
  const modules = join(folder, 'node_modules');
  const child = spawn(join(modules, NODE_PACKAGE, 'bin/node'), [join(modules, '.bin', bin), ...args], {
    cwd: scratchFolder(),
    env: bareEnv(),
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { status: child.exitCode, stdout, stderr };
}
