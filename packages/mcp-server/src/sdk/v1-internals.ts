import type { Server } from '@modelcontextprotocol/sdk/server/index.js';

/** A request handler as the 1.x SDK stores it. */
export type StoredHandler = (request: unknown, extra: unknown) => Promise<Record<string, unknown>>;

interface PrivateView {
  readonly _requestHandlers?: Map<string, StoredHandler>;
}

/** The handler that a server has for a method. The SDK offers no way to add tools beside those of another handler. */
export function storedHandler(server: Server, method: string): StoredHandler | undefined {
  return (server as unknown as PrivateView)._requestHandlers?.get(method);
}
