import {
  createMcpHandler,
  isInitializeRequest,
  isLegacyRequest,
  PARSE_ERROR,
  readRequestBody,
} from '@modelcontextprotocol/server';
import { isRecord } from '@verbport/schema-core';
import { createSdkServer } from '../sdk/server.js';
import type { Service } from '../service.js';
import type { HttpLimits } from './limits.js';
import { rejection } from './rejection.js';
import { createSessions, type Exchange } from './sessions.js';
import type { Caller } from './tokens.js';

/** Answers a known caller's requests, in whichever protocol era they come. */
export interface Eras {
  readonly answer: (caller: Caller, request: Request) => Promise<Exchange>;
  readonly sweep: () => void;
  readonly close: () => Promise<void>;
}

/** A 2025-era client that shakes hands gets a session. Every other request stands alone. */
export function createEras(service: Service, limits: HttpLimits, sessions = createSessions(service, limits)): Eras {
  const stateless = createMcpHandler(
    ({ era, authInfo }) => {
      if (!authInfo) throw new Error('A request came with no caller.');
      const { name, persona } = authInfo.extra as unknown as Caller;
      return createSdkServer(service, era, { caller: name, persona, isStateless: true });
    },
    // Each caller's allowance already bounds its streams, and a shared bound would let one use them all.
    { maxSubscriptions: Number.MAX_SAFE_INTEGER },
  );
  return {
    answer: async (caller, request) => {
      const body = request.method === 'POST' ? await readJson(request, limits.maxBodyBytes) : { json: undefined };
      if ('response' in body) return body;
      const { json } = body;
      const id = request.headers.get('mcp-session-id');
      const isHandshake = isRecord(json) && json.method === 'initialize' && isInitializeRequest(json);
      if ((isHandshake || id) && (await isLegacyRequest(request, json))) {
        return id && !isHandshake ? sessions.resume(caller, id, request, json) : sessions.begin(caller, request, json);
      }
      const authInfo = { token: '', clientId: caller.name, scopes: [], extra: { ...caller } };
      return { response: await stateless.fetch(request, { authInfo, parsedBody: json }) };
    },
    sweep: sessions.sweep,
    close: async () => void (await Promise.all([sessions.close(), stateless.close()])),
  };
}

async function readJson(request: Request, maxBytes: number): Promise<{ readonly json: unknown } | Exchange> {
  try {
    const read = await readBody(request, maxBytes);
    if (!read.tooLarge) return { json: JSON.parse(read.text) };
    return {
      response: rejection(413, `The request is over ${maxBytes} bytes. Send less, or pass the path of a file.`),
    };
  } catch {
    const error = { code: PARSE_ERROR, message: 'The body of the request is not JSON.' };
    return { response: Response.json({ jsonrpc: '2.0', id: null, error }, { status: 400 }) };
  }
}

// A body of a stated length cannot be longer, and reading it whole spares the stream that counting needs.
async function readBody(request: Request, maxBytes: number): ReturnType<typeof readRequestBody> {
  const stated = request.headers.has('transfer-encoding') ? null : request.headers.get('content-length');
  if (stated === null || !(Number(stated) <= maxBytes)) return readRequestBody(request, maxBytes);
  // An app that mounts us may have inflated it.
  const text = await request.text();
  return text.length > maxBytes ? { tooLarge: true } : { tooLarge: false, text };
}
