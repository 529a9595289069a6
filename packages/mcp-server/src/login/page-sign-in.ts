import { isRecord } from '@verbport/schema-core';
import { crypto } from '../crypto.js';
import type { SignIn } from '../queue/routes.js';
import { ISSUER_MS, type Issuer } from './issuer.js';

/** The approvals page as a client of the issuer. */
export interface PageClient {
  readonly clientId: string;
  readonly clientSecret?: string;
  readonly resource: string;
  readonly scopes: readonly string[];
}

/** The authorization code flow, with PKCE. The page keeps the state between its two steps, so any replica serves either. */
export function pageSignIn(client: PageClient, discover: () => Promise<Issuer>): SignIn {
  const { clientId, clientSecret, resource, scopes } = client;
  return async ({ redirectUri, code, verifier = '' }) => {
    const { authorizationEndpoint, tokenEndpoint } = await discover();
    if (!authorizationEndpoint || !tokenEndpoint) throw new Error('The issuer has no https endpoints for signing in.');
    const common = { client_id: clientId, redirect_uri: redirectUri, resource };
    if (code === undefined) return begin(authorizationEndpoint, { ...common, scope: scopes.join(' ') });

    const credentials = clientSecret && btoa([clientId, clientSecret].map(encodeURIComponent).join(':'));
    const response = await fetch(tokenEndpoint, {
      method: 'POST',
      headers: { accept: 'application/json', ...(credentials && { authorization: `Basic ${credentials}` }) },
      body: new URLSearchParams({ ...common, grant_type: 'authorization_code', code, code_verifier: verifier }),
      redirect: 'error',
      signal: AbortSignal.timeout(ISSUER_MS),
    });
    const body = await response.json().catch(() => undefined);
    const { access_token: token, error_description: description, error } = isRecord(body) ? body : ({} as never);
    if (typeof token === 'string') return { token };
    throw new Error(`The issuer refused the sign-in: ${description ?? error ?? response.status}.`);
  };
}

function begin(endpoint: string, parameters: Readonly<Record<string, string>>): object {
  const random = (): string => crypto().randomBytes(32).toString('base64url');
  const [state, verifier] = [random(), random()];
  const challenge = crypto().createHash('sha256').update(verifier).digest('base64url');
  const all = { ...parameters, response_type: 'code', state, code_challenge: challenge, code_challenge_method: 'S256' };
  const url = new URL(endpoint);
  for (const [name, value] of Object.entries(all)) url.searchParams.set(name, value);
  return { url: url.href, state, verifier };
}
