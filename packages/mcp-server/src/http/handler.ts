import { setTimeout as sleep } from 'node:timers/promises';
import type { Service } from '../service.js';
import { createAllowance } from './allowance.js';
import { withCors } from './cors.js';
import { createEras } from './eras.js';
import { createHostCheck } from './host-check.js';
import { httpLimits } from './limits.js';
import { rejection } from './rejection.js';
import { type Caller, createVerifier, type Environment, type Verifier } from './tokens.js';
import { whenSent } from './when-sent.js';

const SWEEP_SECONDS = 30;
const LAST_ANSWERS_MS = 2000;

/** Options of `createHttpHandler`. */
export interface HttpHandlerOptions {
  /** Where `VERBPORT_TOKEN` and the variables that `tokens` names are looked up. Usually `process.env`. */
  readonly env?: Environment;
  /** Takes the place of the settings' tokens. */
  readonly verify?: Verifier;
  /** The address or name that the server listens on, which is then an allowed Host. */
  readonly host?: string;
}

/** MCP over Streamable HTTP, to mount in any app that speaks fetch. */
export interface HttpHandler {
  /** Answers a path that ends in `/health` with the state of the server, and any other with MCP. */
  readonly fetch: (request: Request) => Promise<Response>;
  /** The token that was made because none was configured. Show it once. */
  readonly generatedToken?: string;
  /** Refuses new calls, lets running ones finish for up to `http.drainSeconds`, then closes the service. */
  readonly close: () => Promise<void>;
}

/** Makes the handler, or throws a `SetupError` for a bad token. */
export function createHttpHandler(service: Service, options: HttpHandlerOptions = {}): HttpHandler {
  const limits = httpLimits(service.settings);
  const { verify, generatedToken } = options.verify
    ? { verify: options.verify, generatedToken: undefined }
    : createVerifier(service.settings, options.env ?? {});
  const checkHost = createHostCheck(limits, options.host);
  const allowance = createAllowance(limits);
  const eras = createEras(service, limits);
  const sweeper = setInterval(
    () => [allowance, eras].map(({ sweep }) => sweep()),
    Math.min(SWEEP_SECONDS, limits.idleSeconds / 2) * 1000,
  ).unref();
  let state: 'starting' | 'ok' | 'draining' | 'closed' = 'starting';
  let posting = 0;
  service.ready.then(
    () => {
      if (state === 'starting') state = 'ok';
    },
    () => {},
  );

  const answer = async (caller: Caller, request: Request): Promise<Response> => {
    const release = allowance.take(caller.name);
    if (typeof release !== 'function') return release;
    const posts = request.method === 'POST' ? 1 : 0;
    posting += posts;
    const { response, onSent } = await eras.answer(caller, request).catch(() => ({
      response: rejection(500, 'The server could not answer.'),
      onSent: undefined,
    }));
    return whenSent(response, request.signal, () => {
      posting -= posts;
      release();
      onSent?.();
    });
  };
  const admit = async (request: Request): Promise<Response> => {
    const caller = await authenticate(service, verify, request);
    return 'name' in caller ? answer(caller, request) : caller;
  };

  return {
    generatedToken,
    fetch: async (request) => {
      // A load balancer asks by address and has no token. The answer tells nothing of what is served.
      if (/\/healthz?(\?|$)/.test(request.url))
        return Response.json({ status: state }, { status: state === 'ok' ? 200 : 503 });
      if (state === 'closed') return rejection(503, 'The server has stopped.');
      return checkHost(request) ?? withCors(request, () => admit(request));
    },
    close: async () => {
      state = 'draining';
      await service.close({ drainSeconds: limits.drainSeconds });
      for (const until = performance.now() + LAST_ANSWERS_MS; posting > 0 && performance.now() < until; )
        await sleep(10);
      state = 'closed';
      clearInterval(sweeper);
      await eras.close();
    },
  };
}

async function authenticate({ settings }: Service, verify: Verifier, request: Request): Promise<Caller | Response> {
  const token = /^Bearer +(\S+)$/i.exec(request.headers.get('authorization') ?? '')?.[1];
  let caller: Caller | undefined;
  try {
    caller = token === undefined ? undefined : await verify(token, request);
  } catch {
    return rejection(503, 'The token could not be verified. Try again shortly.', { 'retry-after': '1' });
  }
  if (typeof caller?.name !== 'string') {
    const challenge = `Bearer realm="verbport"${token ? ', error="invalid_token"' : ''}`;
    return rejection(401, 'Send a valid token, as "Authorization: Bearer <token>".', { 'www-authenticate': challenge });
  }
  if (caller.persona === undefined || Object.hasOwn(settings.personas ?? {}, caller.persona)) return caller;
  return rejection(
    403,
    `This token is tied to the persona "${caller.persona}", which is not defined. Tell the operator.`,
  );
}
