import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { messageOf, setupError } from '@verbport/schema-core';
import type { Service } from '../service.js';
import type { Settings } from '../settings/settings.js';
import { whenAborted } from '../stop-signal.js';
import { createHttpHandler, type HttpHandlerOptions } from './handler.js';
import { hostnameOf } from './host-check.js';
import { httpLimits } from './limits.js';
import { rejection } from './rejection.js';

// A request must arrive promptly, and an idle connection outlasts a load balancer's own, usually 60 s.
const TIMEOUTS = {
  headersTimeout: 15_000,
  requestTimeout: 60_000,
  keepAliveTimeout: 75_000,
  connectionsCheckingInterval: 5000,
};
const LAST_WRITES_MS = 500;

/** Options of `serveHttp`. `host` is 127.0.0.1 unless it is given. */
export interface HttpOptions extends HttpHandlerOptions {
  /** 0 picks a free one. */
  readonly port: number;
  /** Begins the drain. `stopSignal()` gives one for SIGINT and SIGTERM. */
  readonly signal?: AbortSignal;
}

/** A server that is listening. */
export interface HttpServer {
  /** Of the MCP endpoint. */
  readonly url: string;
  /** The token that was made because none was configured. Show it once. */
  readonly generatedToken?: string;
  /** Settles once the signal has fired and the drain is over. It rejects if the sources or the policy turn out bad. */
  readonly closed: Promise<void>;
}

/** Listens for MCP at `/mcp`, with the state of the server at `/health` and any queue at `/approvals`. */
export async function serveHttp(service: Service, options: HttpOptions): Promise<HttpServer> {
  const { port, host = '127.0.0.1', signal } = options;
  const ownUrl = (): string => `http://${hostnameOf(host)}:${(server.address() as AddressInfo | null)?.port}/mcp`;
  const handler = createHttpHandler(service, { ...options, host }, ownUrl);
  await handler.opened;
  const routes = routesOf(service.settings);
  const route = (request: Request): Response | Promise<Response> =>
    routes.test(request.url) ? handler.fetch(request) : rejection(404, 'MCP is served at /mcp.');
  const server = createServer(TIMEOUTS, getRequestListener(route, { overrideGlobalObjects: false }));
  server.maxConnections = httpLimits(service.settings).maxConnections;
  try {
    await once(server.listen({ port, host, backlog: 1024 }), 'listening');
  } catch (error) {
    await handler.close();
    throw setupError('cannot_listen', `Cannot listen on ${host}, port ${port}: ${messageOf(error)}. Choose another.`);
  }
  const stopped = whenAborted(signal);
  const closed = Promise.race([stopped, service.ready.then(() => stopped)]).finally(async () => {
    await handler.close();
    await stopListening(server);
  });
  return { url: ownUrl(), generatedToken: handler.generatedToken, closed };
}

function routesOf({ confirm, oidc }: Settings): RegExp {
  const paths = [
    'mcp/?',
    'healthz?',
    confirm === 'queue' && 'approvals(/[^?]*)?',
    oidc && '\\.well-known/oauth-protected-resource(/[^?]*)?',
  ];
  return new RegExp(`^[a-z]+://[^/]*/(${paths.filter(Boolean).join('|')})(\\?|$)`);
}

async function stopListening(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  const timer = setTimeout(() => server.closeAllConnections(), LAST_WRITES_MS);
  await closed;
  clearTimeout(timer);
}
