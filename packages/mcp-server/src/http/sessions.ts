import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/server';
import { crypto } from '../crypto.js';
import { createSdkServer } from '../sdk/server.js';
import type { Service } from '../service.js';
import type { HttpLimits } from './limits.js';
import { rejection } from './rejection.js';
import type { Caller } from './tokens.js';

interface HttpSession {
  readonly id: string;
  readonly owner: string;
  readonly transport: WebStandardStreamableHTTPServerTransport;
  open: number;
  usedAt: number;
}

/** An answer, and what to call once it has been sent. */
export interface Exchange {
  readonly response: Response;
  readonly onSent?: () => void;
}

/** The sessions of 2025-era clients. Without one, such a client has no approval, cancellation or list changes. */
export interface Sessions {
  readonly begin: (caller: Caller, request: Request, body: unknown) => Promise<Exchange>;
  readonly resume: (caller: Caller, id: string, request: Request, body: unknown) => Promise<Exchange>;
  /** Ends those that have been idle too long. */
  readonly sweep: () => void;
  readonly close: () => Promise<void>;
}

/** Each session belongs to the caller that began it, and to any other it does not exist. */
export function createSessions(service: Service, { idleSeconds, maxOpenPerCaller }: HttpLimits): Sessions {
  const sessions = new Map<string, HttpSession>();
  const end = (session: HttpSession): Promise<void> => {
    sessions.delete(session.id);
    return session.transport.close();
  };
  const handle = async (session: HttpSession, request: Request, parsedBody: unknown): Promise<Exchange> => {
    session.open++;
    const onSent = (): void => {
      session.open--;
      session.usedAt = performance.now();
    };
    return { response: await session.transport.handleRequest(request, { parsedBody }), onSent };
  };
  const makeRoom = (owner: string): void => {
    const own = [...sessions.values()].filter((session) => session.owner === owner);
    const [stalest] = own.filter(({ open }) => open === 0).sort((a, b) => a.usedAt - b.usedAt);
    if (stalest && own.length >= maxOpenPerCaller) void end(stalest);
  };
  return {
    begin: async (caller, request, body) => {
      const id = crypto().randomUUID();
      const transport = new WebStandardStreamableHTTPServerTransport({
        sessionIdGenerator: () => id,
        onsessioninitialized: () => {
          makeRoom(session.owner);
          sessions.set(id, session);
        },
        onsessionclosed: () => void sessions.delete(id),
      });
      const session = { id, owner: ownerOf(caller), transport, open: 0, usedAt: performance.now() };
      await createSdkServer(service, 'legacy', { caller: caller.name, persona: caller.persona }).connect(transport);
      return handle(session, request, body);
    },
    resume: async (caller, id, request, body) => {
      const session = sessions.get(id);
      if (session?.owner === ownerOf(caller)) return handle(session, request, body);
      return { response: rejection(404, 'There is no such session. Initialize a new one.') };
    },
    sweep: () => {
      const oldest = performance.now() - idleSeconds * 1000;
      for (const session of sessions.values()) if (session.open === 0 && session.usedAt < oldest) void end(session);
    },
    close: async () => void (await Promise.all([...sessions.values()].map(end))),
  };
}

// A verifier may change a caller's persona, and a session must not keep the old one.
function ownerOf({ name, persona }: Caller): string {
  return JSON.stringify([name, persona]);
}
