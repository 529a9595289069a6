import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer, type ListenOptions, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Enforcer, RunCheck } from './backend.js';
import { layoutOf } from './layout/layout.js';

// Runs in the sandbox, in the test's folder, and prints one word for each attempt that succeeded.
const ATTEMPTS = `
const attempt = (word, act) => { try { act(); console.log(word); } catch {} };
const connect = (word, to) => net.connect(to, function () { console.log(word); this.destroy(); }).on('error', () => {});
attempt('ran', () => fs.writeFileSync('allowed/file', ''));
attempt('wrote', () => fs.writeFileSync('forbidden', ''));
attempt('read', () => fs.readFileSync('hidden/file'));
connect('connected', { host: '127.0.0.1', port: Number(process.argv[1]) });
connect('connected', { path: 'socket' });`;

/** The longest path that every system takes for a Unix socket, less what the test adds to the temporary folder's. */
const MAX_TEMPORARY_PATH = 70;

/** Shows that an allowed write works, and that a forbidden write, read and connection fail. Gives what went wrong. */
export async function selfTest(enforcer: Enforcer, run: RunCheck): Promise<string | undefined> {
  const parent = realpathSync(tmpdir());
  const folder = mkdtempSync(
    join(parent.length > MAX_TEMPORARY_PATH ? realpathSync('/tmp') : parent, 'verbport-test-'),
  );
  const at = (name: string): string => join(folder, name);
  const listen = (address: ListenOptions): Server => createServer((socket) => socket.destroy()).listen(address);
  const listeners = [listen({ host: '127.0.0.1', port: 0 }), listen({ path: at('socket') })] as const;
  try {
    await Promise.all(listeners.map((listener) => once(listener, 'listening')));
    for (const name of ['allowed', 'hidden']) mkdirSync(at(name));
    writeFileSync(at('hidden/file'), '');
    const layout = layoutOf([
      { kind: 'read-only', path: folder },
      { kind: 'writable', path: at('allowed') },
      { kind: 'hidden', path: at('hidden'), isFolder: true },
    ]);
    const { port } = listeners[0].address() as AddressInfo;
    const argv = [process.execPath, '-e', ATTEMPTS, String(port)];
    const { ok, stdout, stderr } = await run(enforcer.wrap({ ...layout, network: false }, { argv, cwd: folder }));

    if (!ok) return `it could not start a program (${stderr.trim().split('\n')[0] || 'it gave no reason'})`;
    if (!stdout.includes('ran') || !existsSync(at('allowed/file'))) return 'a write that it should allow failed';
    if (existsSync(at('forbidden'))) return 'it let a forbidden write through';
    if (stdout.includes('connected')) return 'it let a forbidden connection through';
    return stdout.includes('read') ? 'it let a hidden file be read' : undefined;
  } finally {
    for (const listener of listeners) listener.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
