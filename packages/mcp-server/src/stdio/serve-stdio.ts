import type { Readable } from 'node:stream';
import { serveStdio as serveBothEras } from '@modelcontextprotocol/server/stdio';
import type { Environment } from '@verbport/schema-core';
import { createSdkServer } from '../sdk/server.js';
import type { Service } from '../service.js';
import { whenAborted } from '../stop-signal.js';
import { LineTransport, type Output } from './line-transport.js';

/** Options of `serveStdio`. */
export interface StdioOptions {
  /** By default, the process's own streams. */
  readonly input?: Readable;
  readonly output?: Output;
  /** Stops serving. `stopSignal()` gives one for SIGINT and SIGTERM. */
  readonly signal?: AbortSignal;
  /** Where a variable that `approvals.webhook` names is looked up. Usually `process.env`. */
  readonly env?: Environment;
}

/**
 * Serves clients of both protocol eras until input ends or the signal fires, then closes the service.
 * It rejects if the sources or the policy turn out to be bad.
 */
export async function serveStdio(service: Service, options: StdioOptions = {}): Promise<void> {
  const { input = process.stdin, output = process.stdout, signal, env = {} } = options;
  const hasPage = service.settings.confirm === 'queue';
  const closePage = hasPage ? await (await import('../queue/serve-locally.js')).serveLocally(service, env) : undefined;
  const transport = new LineTransport(input, output);
  const server = serveBothEras(({ era }) => createSdkServer(service, era), { transport });
  try {
    await Promise.race([transport.ended, whenAborted(signal), service.ready.then(() => transport.ended)]);
  } finally {
    closePage?.();
    // Calls end first, so that a client which is still there hears what became of them.
    await service.close();
    await new Promise(setImmediate);
    await server.close();
  }
}
