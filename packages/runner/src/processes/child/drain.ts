import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';

const GRACE_MS = 100;

/** Waits for an exited child's last output. A daemon that still holds the pipes delays this by a moment only. */
export async function drain(streams: readonly Readable[]): Promise<void> {
  const isOpen = (stream: Readable): boolean => !stream.readableEnded && !stream.destroyed;
  if (!streams.some(isOpen)) return;
  await new Promise<void>((resolve) => {
    // The immediate lets one more read happen, in case we were too busy to read during the grace.
    const timer = setTimeout(() => setImmediate(resolve), GRACE_MS);
    function check(): void {
      if (streams.some(isOpen)) return;
      clearTimeout(timer);
      resolve();
    }
    for (const stream of streams) stream.once('end', check).once('close', check);
  });
  for (const stream of streams.filter(isOpen)) handOver(stream);
}

/** Closing a daemon's pipe would kill it at its next print, so a `cat` reads it for as long as the daemon lives. */
function handOver(stream: Readable): void {
  stream.removeAllListeners('data');
  try {
    const env = { PATH: `/bin:/usr/bin:${process.env.PATH ?? ''}` };
    const reader = spawn('cat', { cwd: '/', env, stdio: [stream, 'ignore', 'ignore'], detached: true });
    reader.on('error', () => {}).unref();
    if (reader.pid !== undefined) stream.destroy();
  } catch {
    // With no `cat`, we go on reading it ourselves, for as long as we live.
  }
  if (!stream.destroyed) (stream as Socket).unref().resume();
}
