import type { Environment } from '@verbport/schema-core';
import type { Login } from '../login/login.js';
import type { Cluster } from '../replicas/join-cluster.js';
import type { Service } from '../service.js';
import { fromEnvironment } from '../settings/from-environment.js';
import type { Sender } from './authenticate.js';
import { rejection } from './rejection.js';

/** The parts of an HTTP server that its settings switch on. Each is loaded only then. */
export interface TeamParts {
  readonly login?: Login;
  readonly cluster?: Cluster;
  /** Answers `/approvals`, and the rest of a path below it. */
  readonly approvals?: (request: Request, rest: string) => Promise<Response>;
}

/** Options of `openTeamParts`. */
export interface TeamOptions {
  readonly env: Environment;
  readonly authenticate: (request: Request) => Promise<Sender | Response>;
  /** The URL of `/mcp` at the address that the server listens on, if that is known. */
  readonly ownUrl: () => string | undefined;
}

/** Opens them. A variable that is empty throws at once. */
export function openTeamParts(service: Service, options: TeamOptions): Promise<TeamParts> {
  const { confirm, approvals, oidc, store } = service.settings;
  const storeUrl = fromEnvironment('store', store, options.env);
  const clientSecret = fromEnvironment('oidc.clientSecret', oidc?.clientSecret, options.env);
  const webhook = fromEnvironment('approvals.webhook', approvals?.webhook, options.env);
  const open = async (): Promise<TeamParts> => {
    const login = oidc && (await import('../login/login.js')).createLogin(service, oidc, clientSecret);
    const cluster = storeUrl
      ? await (await import('../replicas/join-cluster.js')).joinCluster(service, storeUrl)
      : undefined;
    const parts = { login, cluster };
    return confirm === 'queue' ? { ...parts, approvals: await openApprovals(service, parts, options, webhook) } : parts;
  };
  return open();
}

async function openApprovals(
  service: Service,
  { login, cluster }: TeamParts,
  { authenticate, ownUrl }: TeamOptions,
  webhook?: string,
): Promise<TeamParts['approvals']> {
  const [{ openQueue }, { approvalRoutes }] = await Promise.all([
    import('../queue/open-queue.js'),
    import('../queue/routes.js'),
  ]);
  const pageUrl = (): string | undefined => {
    const { approvals, oidc } = service.settings;
    const mcp = oidc?.resource ?? oidc?.audience ?? ownUrl();
    return approvals?.url ?? (mcp && new URL('approvals', mcp).href);
  };
  const directions = (): string => `An approver can settle it at ${pageUrl() ?? "this server's /approvals"}.`;
  return approvalRoutes({
    desk: openQueue(service, { replicas: cluster?.replicas, webhook, pageUrl, directions }),
    signIn: login?.signIn,
    identify: async (request) => {
      const sender = await authenticate(request);
      if (!('name' in sender)) return sender;
      return sender.isApprover ? sender.name : rejection(403, `"${sender.name}" is not an approver of this server.`);
    },
  });
}
