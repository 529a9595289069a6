import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { type Environment, messageOf, setupError } from '@verbport/schema-core';
import { crypto, sha256 } from '../crypto.js';
import { createHostCheck } from '../http/host-check.js';
import { httpLimits } from '../http/limits.js';
import { approvalsPath } from '../http/paths.js';
import { bearerToken } from '../http/tokens.js';
import type { Service } from '../service.js';
import { fromEnvironment } from '../settings/from-environment.js';
import { registerLocalPage } from './local-pages.js';
import { openQueue } from './open-queue.js';
import { approvalRoutes, refusal } from './routes.js';

const LOCAL_APPROVER = 'the local user';
const DIRECTIONS = 'Ask the person to run "verbport approvals" in a terminal of their own.';

/** Serves the approvals page of a stdio server on loopback, and gives the function that stops it. */
export async function serveLocally(service: Service, env: Environment): Promise<() => void> {
  const token = crypto().randomBytes(32).toString('base64url');
  const webhook = fromEnvironment('approvals.webhook', service.settings.approvals?.webhook, env);
  const routes = approvalRoutes({
    desk: openQueue(service, { webhook, pageUrl: () => url, directions: () => DIRECTIONS }),
    isLocal: true,
    identify: async (request) =>
      sha256(bearerToken(request) ?? '') === sha256(token)
        ? LOCAL_APPROVER
        : refusal(401, 'Open this page with "verbport approvals --open".'),
  });
  const { checkHost } = createHostCheck(httpLimits({}));
  const route = (request: Request): Response | Promise<Response> => {
    const rest = approvalsPath(request.url);
    return checkHost(request) ?? (rest === undefined ? refusal(404, 'See /approvals.') : routes(request, rest));
  };
  const server = createServer(getRequestListener(route, { overrideGlobalObjects: false })).unref();
  let url: string | undefined;
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/approvals`;
    const unregister = registerLocalPage(url, token);
    return () => {
      unregister();
      server.close().closeAllConnections();
    };
  } catch (error) {
    server.close();
    throw setupError('cannot_listen', `"confirm": "queue" needs the approvals page, which failed: ${messageOf(error)}`);
  }
}
