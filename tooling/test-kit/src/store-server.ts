import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { scratchFolder } from './scratch-folder.js';

/** A Redis or Valkey server on loopback, which keeps nothing on disk. */
export interface StoreServer {
  readonly url: string;
  readonly port: number;
  readonly signal: (name: NodeJS.Signals) => void;
  readonly kill: () => Promise<void>;
}

/** Whether this server program is on PATH. */
export function hasStoreServer(program = 'redis-server'): boolean {
  return spawnSync(program, ['--version']).status === 0;
}

/** Starts one, on a free port unless it is to take the place of another. */
export async function startStoreServer(program = 'redis-server', wantedPort?: number): Promise<StoreServer> {
  const port = wantedPort ?? (await freePort());
  const args = ['--port', String(port), '--bind', '127.0.0.1', '--save', ''];
  const server = spawn(program, args, { cwd: scratchFolder(), stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(server, 'exit');
  const signal = (name: NodeJS.Signals): void => void server.kill(name);
  const kill = async (): Promise<void> => {
    process.off('exit', kill);
    signal('SIGKILL');
    await exited;
  };
  process.once('exit', kill);
  return new Promise((resolve, reject) => {
    let said = '';
    server.stdout.on('data', (chunk) => {
      said += chunk;
      if (said.includes('Ready to accept')) resolve({ url: `redis://127.0.0.1:${port}`, port, signal, kill });
    });
    exited.then(() => reject(new Error(`${program} did not start: ${said}`)), reject);
  });
}

/** A port on loopback that nothing listens on. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
