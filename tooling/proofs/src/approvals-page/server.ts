import { createHash } from 'node:crypto';
import { CONSOLE, freePort, scratchFolder, startListening } from '@verbport/test-kit';
import { type Answer, callTool, connectHttp } from '@verbport/test-kit/client';
import { startIssuer } from '@verbport/test-kit/issuer';

const positional = (name: string): object => ({ name, type: 'string', kind: 'positional', required: true });

/** A program whose every verb asks. */
export const FILES = {
  'shop.sh': 'echo done | tee deployed.txt',
  'catalog.json': JSON.stringify({
    version: 1,
    name: 'shop',
    gaps: [],
    verbs: [
      { path: ['deploy'], summary: '', parameters: [positional('env'), { name: 'force', type: 'boolean' }] },
      { path: ['order', 'delete'], summary: '', parameters: [positional('id'), { name: 'token', type: 'string' }] },
    ],
  }),
};

/** The config that serves it, with the queue. */
export function configWith(settings: object): Record<string, string> {
  const config = {
    version: 1,
    sources: { shop: { command: ['sh', 'shop.sh'], catalog: 'catalog.json' } },
    effects: { destructive: ['shop deploy', 'shop deploy --force', 'shop order delete'] },
    identity: { command: ['echo', 'acme-production'] },
    confirm: 'queue',
    ...settings,
  };
  return { 'verbport.config.json': JSON.stringify(config) };
}

/** A server with a queue. Each caller's token is its name, and `lee` signs in at the issuer. */
export interface QueueServer {
  readonly page: string;
  readonly folder: string;
  readonly call: (caller: string, tool: string, input: Record<string, unknown>) => Promise<Answer>;
  readonly stop: () => Promise<void>;
}

/** Starts the built console and a real issuer. */
export async function startQueueServer(waitSeconds?: number): Promise<QueueServer> {
  const port = await freePort();
  const [audience, page] = [`http://127.0.0.1:${port}/mcp`, `http://127.0.0.1:${port}/approvals`];
  const clients = [{ client_id: 'page', token_endpoint_auth_method: 'none' as const, redirect_uris: [page] }];
  const issuer = await startIssuer({ audience, accounts: { lee: ['leads'] }, clients });
  const hashed = (name: string): [string, object] => [
    name,
    { sha256: createHash('sha256').update(name).digest('hex') },
  ];
  const settings = {
    tokens: Object.fromEntries(['ci', 'support-bot', 'lead', 'boss'].map(hashed)),
    approvers: ['lead', 'boss'],
    approvals: { waitSeconds },
    oidc: { issuer: issuer.url, audience, approvers: ['leads'], clientId: 'page' },
  };
  const folder = scratchFolder({ ...FILES, ...configWith(settings) });
  const server = await startListening([CONSOLE, 'serve', '--http', String(port)], {}, folder);
  return {
    page,
    folder,
    call: async (caller, tool, input) => {
      const client = await connectHttp(server.url, caller);
      return callTool(client, tool, input).finally(() => client.close());
    },
    stop: async () => void (await Promise.all([server.stop(), issuer.stop()])),
  };
}
