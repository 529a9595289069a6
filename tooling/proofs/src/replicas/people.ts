import { randomUUID, sign } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import type { ApprovalsListing } from '@verbport/mcp-server/approvals';
import { type Answer, type ClientOptions, callTool, connect } from '@verbport/test-kit/client';
import type { TestIssuer } from '@verbport/test-kit/issuer';

/** The `aud` of every token. */
export const AUDIENCE = 'https://mcp.example.com/mcp';
const PAUSE_MS = 100;

/** Calls a tool. A request that breaks off gives the status `broken`. */
export type Agent = (tool: string, input: Record<string, unknown>) => Promise<Answer>;

/** `fetch`, with a new access token for every request. */
export function signedFetch(issuer: TestIssuer, sub: string, groups: readonly string[] = []): typeof fetch {
  return (url, init) => {
    const { kid, key } = issuer.signingKey();
    const claims = { iss: issuer.url, aud: AUDIENCE, sub, groups, exp: Date.now() / 1000 + 60, jti: randomUUID() };
    const parts = [{ alg: 'ES256', kid }, claims].map((part) =>
      Buffer.from(JSON.stringify(part)).toString('base64url'),
    );
    const signature = sign('sha256', Buffer.from(parts.join('.')), { key, dsaEncoding: 'ieee-p1363' });
    const headers = new Headers(init?.headers);
    headers.set('authorization', `Bearer ${[...parts, signature.toString('base64url')].join('.')}`);
    return fetch(url, { ...init, headers });
  };
}

/** The official client. */
export async function connectAgent(url: string, send: typeof fetch, options?: ClientOptions): Promise<Agent> {
  const client = await connect(new StreamableHTTPClientTransport(new URL(url), { fetch: send }), options);
  return (tool, input) =>
    callTool(client, tool, input, { timeout: 10_000 }).catch(() => ({ status: 'broken', text: '', isError: true }));
}

/** Follows a call to its end, through whatever fails meanwhile. The call itself is never sent again. */
export async function follow(agent: Agent, first: Answer): Promise<Answer> {
  if (first.status !== 'running') return first;
  for (;;) {
    const answer = await agent('job', { id: first.job, action: 'wait' });
    if (answer.status === 'broken' || answer.code === 'store_unavailable') await sleep(PAUSE_MS);
    else if (answer.status !== 'running') return answer;
  }
}

/** Settles waiting calls until the signal fires. `decide` is given a call's last word, and may leave it waiting. */
export async function keepSettling(
  url: string,
  send: typeof fetch,
  decide: (word: string) => boolean | undefined,
  signal: AbortSignal,
): Promise<void> {
  const page = new URL('approvals', url).href;
  while (!signal.aborted) {
    const listing = await send(page, { headers: { accept: 'application/json' } })
      .then((response) => response.json() as Promise<Partial<ApprovalsListing>>)
      .catch(() => undefined);
    const settling = (listing?.pending ?? []).map(async ({ id, command }) => {
      const approve = decide(command.split(' ').at(-1) ?? '');
      if (approve === undefined) return;
      await (await send(`${page}/${id}`, { method: 'POST', body: JSON.stringify({ approve }) })).text();
    });
    await Promise.allSettled([...settling, sleep(PAUSE_MS)]);
  }
}
