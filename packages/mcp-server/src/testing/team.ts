import { callTool, connectHttp } from '@verbport/test-kit/client';
import { expect, onTestFinished, vi } from 'vitest';
import { sha256 } from '../crypto.js';
import { serveHttp } from '../http/serve-http.js';
import { shopService } from './shop.js';

/** A queue with two approvers. Each caller's token is its name. */
export const QUEUE = {
  confirm: 'queue',
  approvers: ['lead', 'boss'],
  tokens: Object.fromEntries(['dev', 'ops', 'lead', 'boss'].map((name) => [name, { sha256: sha256(name) }])),
  audit: 'audit.jsonl',
};

/** Waits for a check to pass, on however loaded a machine. */
export const eventually = (check) => vi.waitFor(check, { timeout: 25_000, interval: 25 });

/** The shop over HTTP. `as` connects the official client, and `api` sends a request below `/approvals`. */
export async function startTeam(settings = QUEUE, { env, port = 0, ...more } = {}) {
  const shop = shopService({ ...settings, http: { drainSeconds: 0.1, ...settings.http } }, more);
  const controller = new AbortController();
  const { url, closed, generatedToken } = await serveHttp(shop.service, { port, env, signal: controller.signal });
  const stop = () => {
    controller.abort();
    return closed;
  };
  onTestFinished(stop);
  const as = async (token, options) => {
    const client = await connectHttp(url, token, options);
    onTestFinished(() => client.close());
    return (...args) => callTool(client, ...args);
  };
  return { ...shop, url, generatedToken, stop, as, ...approvalsAt(new URL('approvals', url).href) };
}

/** The routes of an approvals page. */
export function approvalsAt(page) {
  const api = async (token, path = '', body, { method = body ? 'POST' : 'GET', headers } = {}) => {
    const sent = { accept: 'application/json', authorization: `Bearer ${token}`, ...headers };
    const response = await fetch(page + path, { method, headers: sent, body: JSON.stringify(body) });
    return { status: response.status, ...(await response.json()) };
  };
  /** Settles the one call that is waiting. */
  const settle = async (body, token = 'lead') => {
    const { pending } = await api(token);
    expect(pending).toHaveLength(1);
    return api(token, `/${pending[0].id}`, body);
  };
  return { page, api, settle };
}

/** Waits until a job has ended. */
export async function finish(call, { job: id }) {
  const answer = await call('job', { id, action: 'wait' });
  return answer.status === 'running' ? finish(call, answer) : answer;
}
