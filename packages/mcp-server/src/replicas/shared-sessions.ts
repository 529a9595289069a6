import {
  type InitializeRequest,
  type JSONRPCMessage,
  type RequestId,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { isRecord } from '@verbport/schema-core';
import { formDecision } from '../approval/form.js';
import { crypto, sha256 } from '../crypto.js';
import { rejection } from '../http/rejection.js';
import type { Sessions } from '../http/sessions.js';
import type { Caller } from '../http/tokens.js';
import { createSdkServer } from '../sdk/server.js';
import type { Service } from '../service.js';
import { STORE_DOWN, type Store } from '../store/store.js';
import { handshakeOf, sessionIdFor } from './session-id.js';

const CHANNEL = 'sessions';
const REPLAY_ID = 'verbport-handshake';

/** A client's word on a request that is under way: a cancellation, or the answer to a form. */
interface FollowUp {
  /** A hash of the caller, the session and the request. */
  readonly key: string;
  readonly approve?: boolean;
}

/**
 * Sessions of 2025-era clients that any replica can serve. The session's id holds its handshake, and each request gets
 * a server of its own. A follow-up that reaches another replica is passed on through the store.
 */
export async function createSharedSessions(service: Service, store: Store): Promise<Sessions> {
  const listeners = new Map<string, (followUp: FollowUp) => void>();
  await store.subscribe(CHANNEL, (text) => {
    const followUp: FollowUp = JSON.parse(text);
    listeners.get(followUp.key)?.(followUp);
  });
  const passOn = async (followUp: FollowUp): Promise<void> => {
    const listener = listeners.get(followUp.key);
    return listener ? listener(followUp) : store.publish(CHANNEL, JSON.stringify(followUp));
  };

  const open = async ({ name, persona }: Caller): Promise<WebStandardStreamableHTTPServerTransport> => {
    const transport = new WebStandardStreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await createSdkServer(service, 'legacy', { caller: name, persona, isStateless: true }).connect(transport);
    return transport;
  };
  return {
    begin: async (caller, request, parsedBody) => {
      const response = await (await open(caller)).handleRequest(request, { parsedBody });
      response.headers.set('mcp-session-id', sessionIdFor((parsedBody as InitializeRequest).params));
      return { response };
    },
    resume: async (caller, id, request, parsedBody) => {
      const handshake = handshakeOf(id);
      if (!handshake) return { response: rejection(404, 'There is no such session. Initialize a new one.') };
      if (request.method !== 'POST') {
        return { response: rejection(405, 'This session has no stream, and nothing to end.', { allow: 'POST' }) };
      }
      const keyOf = (requestId: unknown): string => sha256(JSON.stringify([caller.name, id, requestId]));
      const messages = [parsedBody].flat().filter(isRecord);
      try {
        await Promise.all(messages.flatMap((message) => followUpIn(message, keyOf) ?? []).map(passOn));
      } catch {
        return { response: rejection(503, STORE_DOWN.message, { 'retry-after': '1' }) };
      }
      const transport = await open(caller);
      await replayHandshake(transport, handshake);
      const forget = listenForFollowUps(transport, listeners, keyOf);
      return { response: await transport.handleRequest(request, { parsedBody }), onSent: forget };
    },
    sweep: () => {},
    close: async () => listeners.clear(),
  };
}

function followUpIn(message: Readonly<Record<string, unknown>>, keyOf: (id: unknown) => string): FollowUp | undefined {
  const { method, params, id, result } = message;
  if (method === undefined) return { key: keyOf(id), approve: formDecision(result).approve };
  return method === 'notifications/cancelled' && isRecord(params) ? { key: keyOf(params.requestId) } : undefined;
}

function replayHandshake(
  transport: WebStandardStreamableHTTPServerTransport,
  params: InitializeRequest['params'],
): Promise<void> {
  const { send } = transport;
  return new Promise((replayed) => {
    transport.send = async () => {
      transport.send = send;
      replayed();
    };
    transport.onmessage?.({ jsonrpc: '2.0', id: REPLAY_ID, method: 'initialize', params });
  });
}

/** Gives the function that stops listening. */
function listenForFollowUps(
  transport: WebStandardStreamableHTTPServerTransport,
  listeners: Map<string, (followUp: FollowUp) => void>,
  keyOf: (id: unknown) => string,
): () => void {
  const { onmessage: receive } = transport;
  const send = transport.send.bind(transport);
  const keys: string[] = [];
  const listen = (id: RequestId, listener: (followUp: FollowUp) => void): void => {
    keys.push(keyOf(id));
    listeners.set(keyOf(id), listener);
  };
  transport.onmessage = (message, extra) => {
    if (!isRequest(message)) return;
    listen(message.id, () => {
      receive?.({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: message.id } });
      transport.closeSSEStream(message.id);
    });
    receive?.(message, extra);
  };
  // Every server numbers its forms from 0, so the answer to one could otherwise approve another's call.
  transport.send = (message, options) => {
    if (!isRequest(message)) return send(message, options);
    const id = crypto().randomUUID();
    listen(id, ({ approve = false }) =>
      receive?.({ jsonrpc: '2.0', id: message.id, result: { action: 'accept', content: { approve } } }),
    );
    return send({ ...message, id }, options);
  };
  return () => {
    for (const key of keys) listeners.delete(key);
  };
}

function isRequest(message: JSONRPCMessage): message is Extract<JSONRPCMessage, { method: string; id: RequestId }> {
  return 'method' in message && 'id' in message;
}
