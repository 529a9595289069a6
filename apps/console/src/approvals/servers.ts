import { type ApprovalsListing, localPages } from '@verbport/mcp-server/approvals';
import { messageOf, setupError } from '@verbport/schema-core';

const ANSWER_MS = 15_000;

/** A server's approvals page, and how to be let in. */
export interface ApprovalsServer {
  readonly url: string;
  readonly token: string;
  /** Of a stdio server on this machine: a file that opens its page, signed in. */
  readonly opener?: string;
}

/** A server, with what it had when it was asked. */
export interface ListedServer extends ApprovalsServer {
  readonly listing: ApprovalsListing;
}

/** What a server answered. */
export type ServerAnswer<Body> = { readonly body: Body } | { readonly status?: number; readonly problem: string };

/** The server at a URL, or else this user's stdio servers. */
export function findServers(given: string | undefined): ApprovalsServer[] {
  if (given !== undefined) {
    const url = URL.parse(given);
    if (!/^https?:$/.test(url?.protocol ?? '')) throw setupError('usage', `--url needs an http or https URL: ${given}`);
    const path = url?.pathname.replace(/\/(mcp|approvals)?\/?$/, '');
    return [{ url: `${url?.origin}${path}/approvals`, token: process.env.VERBPORT_TOKEN?.trim() ?? '' }];
  }
  const pages = localPages();
  if (pages.length > 0) return pages;
  const message =
    'No stdio server of yours is running with "confirm": "queue". For an HTTP server, pass --url and set VERBPORT_TOKEN.';
  throw setupError('no_server', message);
}

/** Sends a request to a path below the page. */
export async function send<Body>(
  { url, token }: ApprovalsServer,
  method: string,
  path: string,
  body?: object,
): Promise<ServerAnswer<Body>> {
  if (token === '') throw setupError('usage', "Set VERBPORT_TOKEN to an approver's token.");
  try {
    const response = await fetch(url + path, {
      method,
      headers: { accept: 'application/json', 'content-type': 'application/json', authorization: `Bearer ${token}` },
      body: JSON.stringify(body),
      redirect: 'error',
      signal: AbortSignal.timeout(ANSWER_MS),
    });
    const { status } = response;
    const json = (await response.json().catch(() => undefined)) as ErrorBody | undefined;
    if (response.ok && json) return { body: json as Body };
    return { status, problem: json?.error?.message ?? json?.error_description ?? `${url} answered ${status}.` };
  } catch (error) {
    return { problem: `Cannot reach ${url}: ${messageOf((error as Error).cause ?? error)}.` };
  }
}

interface ErrorBody {
  readonly error?: { readonly message?: string };
  /** Of an OAuth error. */
  readonly error_description?: string;
}
