import type { Environment } from '@verbport/schema-core';
import type { Service } from '../service.js';
import { authenticate, type Sender } from './authenticate.js';
import { withCors } from './cors.js';
import { createEndpoint } from './endpoint.js';
import { followTokens } from './follow-tokens.js';
import { createHostCheck } from './host-check.js';
import { httpLimits } from './limits.js';
import { approvalsPath, isMetadataPath } from './paths.js';
import { rejection } from './rejection.js';
import { openTeamParts } from './team.js';
import type { Verifier } from './tokens.js';

/** Options of `createHttpHandler`. */
export interface HttpHandlerOptions {
  /** Where `VERBPORT_TOKEN` and the variables that the settings name are looked up. Usually `process.env`. */
  readonly env?: Environment;
  /** Takes the place of the settings' tokens. */
  readonly verify?: Verifier;
  /** The address or name that the server listens on, which is then an allowed Host. */
  readonly host?: string;
}

/** MCP over Streamable HTTP, to mount in any app that speaks fetch. */
export interface HttpHandler {
  /** Answers `/health`, `/approvals` and the metadata of `oidc`, and any other path with MCP. */
  readonly fetch: (request: Request) => Promise<Response>;
  /** The token that was made because none was configured. Show it once. */
  readonly generatedToken?: string;
  /** Settles once the parts that the settings ask for are loaded. Requests wait for that. */
  readonly opened?: Promise<void>;
  /** Refuses new calls, lets running ones finish for up to `http.drainSeconds`, then closes the service. */
  readonly close: () => Promise<void>;
}

/** Makes the handler, or throws a `SetupError`. `ownUrl` gives the URL of `/mcp`, for links that the settings lack. */
export function createHttpHandler(
  service: Service,
  options: HttpHandlerOptions = {},
  ownUrl: () => string | undefined = () => undefined,
): HttpHandler {
  const { env = {} } = options;
  const limits = httpLimits(service.settings);
  const tokens = followTokens(service, env, options.verify);
  const { checkHost, checkOrigin } = createHostCheck(limits, options.host);
  const senderOf = async (request: Request): Promise<Sender | Response> => {
    const { login } = await parts;
    return authenticate(request, service.settings, tokens.verify, login);
  };
  const parts = openTeamParts(service, { env, authenticate: senderOf, ownUrl }).then((team) => ({
    ...team,
    endpoint: createEndpoint(service, limits, team.cluster),
  }));
  const opened = parts.then(() => {});
  let state: 'starting' | 'ok' | 'draining' | 'closed' = 'starting';
  Promise.all([service.ready, opened]).then(
    () => {
      if (state === 'starting') state = 'ok';
    },
    () => {},
  );

  const admit = async (request: Request): Promise<Response> => {
    const sender = await senderOf(request);
    const caller = 'caller' in sender ? sender.caller : sender;
    return 'name' in caller ? (await parts).endpoint.answer(caller, request) : caller;
  };
  const fetch = async (request: Request): Promise<Response> => {
    const { login, cluster, approvals } = await parts;
    // A load balancer asks by address and has no token. The answer tells nothing of what is served.
    if (/\/healthz?(\?|$)/.test(request.url)) {
      const store = cluster && (cluster.replicas.isStoreUp() ? 'up' : 'down');
      const status = state === 'ok' && store === 'down' ? 'store_unavailable' : state;
      return Response.json({ status, store }, { status: status === 'ok' ? 200 : 503 });
    }
    if (state === 'closed') return rejection(503, 'The server has stopped.');
    if (login && isMetadataPath(request.url)) return login.metadata(request);
    const rest = approvals && approvalsPath(request.url);
    if (approvals && rest !== undefined) return checkHost(request) ?? approvals(request, rest);
    return checkHost(request) ?? checkOrigin(request) ?? withCors(request, () => admit(request));
  };
  return {
    generatedToken: tokens.generatedToken,
    opened,
    fetch,
    close: async () => {
      state = 'draining';
      const { endpoint, cluster } = (await parts.catch(() => undefined)) ?? {};
      await service.close({ drainSeconds: limits.drainSeconds });
      await endpoint?.finishAnswers();
      state = 'closed';
      await endpoint?.close();
      await cluster?.close();
    },
  };
}
