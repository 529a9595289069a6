import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { bareEnv } from './bare-env.js';

/** The path of the built console. */
export const CONSOLE = fileURLToPath(new URL('../../../apps/console/dist/verbport.js', import.meta.url));

/** A server process that listens on loopback. */
export interface Listening {
  readonly url: string;
  readonly process: ChildProcess;
  /** Sends SIGTERM and waits for its exit. */
  readonly stop: () => Promise<void>;
}

/** Starts Node with these arguments, and waits until it prints the URL of its MCP endpoint on stderr. */
export function startListening(
  args: readonly string[],
  env: Record<string, string> = {},
  cwd?: string,
): Promise<Listening> {
  const child = spawn(process.execPath, args, { cwd, env: bareEnv(env), stdio: ['ignore', 'inherit', 'pipe'] });
  const exited = once(child, 'exit');
  process.once('exit', () => child.kill());
  const stop = async (): Promise<void> => {
    child.kill();
    await exited;
  };
  return new Promise((resolve, reject) => {
    let said = '';
    child.stderr.on('data', (chunk) => {
      said += chunk;
      const url = /http:\/\/\S+\/mcp/.exec(said)?.[0];
      if (url) resolve({ url, process: child, stop });
    });
    exited.then(() => reject(new Error(`The server did not start: ${said}`)), reject);
  });
}
