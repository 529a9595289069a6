import { generateKeyPairSync, type KeyObject, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import Provider, { type ClientMetadata, type Configuration, errors } from 'oidc-provider';

const LOGIN_FORM =
  '<!doctype html><form method="post"><input name="login" aria-label="Name"><button>Log in</button></form>';

/** Options of `startIssuer`. */
export interface IssuerOptions {
  /** The one resource that it gives access tokens for. */
  readonly audience: string;
  /** Each account, with its groups. None has a password. */
  readonly accounts: Readonly<Record<string, readonly string[]>>;
  /** Clients that are known from the start. Others may register themselves. */
  readonly clients?: readonly ClientMetadata[];
}

/** A real OpenID provider on loopback. */
export interface TestIssuer {
  readonly url: string;
  /** The key that it signs with, for making tokens that it would not. */
  readonly signingKey: () => { readonly kid: string; readonly key: KeyObject };
  /** Replaces its only key with a new one. */
  readonly rotateKeys: () => void;
  readonly stop: () => Promise<void>;
}

/** Starts oidc-provider, with a login form that asks only for a name. */
export async function startIssuer(options: IssuerOptions, port = 0): Promise<TestIssuer> {
  let listener: RequestListener;
  const server = createServer((request, response) => listener(request, response)).listen(port, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  let signing: ReturnType<TestIssuer['signingKey']>;
  const rotateKeys = (): void => {
    signing = { kid: randomUUID(), key: generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey };
    const jwks = { keys: [{ ...signing.key.export({ format: 'jwk' }), kid: signing.kid }] };
    listener = withLoginForm(new Provider(url, { ...configuration(options), jwks }), options.audience);
  };
  rotateKeys();
  const stop = async (): Promise<void> => {
    server.closeAllConnections();
    if (server.listening) await once(server.close(), 'close');
  };
  return { url, signingKey: () => signing, rotateKeys, stop };
}

/** Does what a person's browser would with an authorization URL, and gives the URL that the issuer sends it back to. */
export async function logIn(authorizationUrl: URL, login: string): Promise<URL> {
  const cookies: string[] = [];
  let url = authorizationUrl;
  while (url.origin === authorizationUrl.origin) {
    const form = url.pathname.startsWith('/interaction/') && { method: 'POST', body: new URLSearchParams({ login }) };
    const response = await fetch(url, { ...form, redirect: 'manual', headers: { cookie: cookies.join('; ') } });
    const next = response.headers.get('location');
    if (next === null) throw new Error(`The issuer answered ${response.status}: ${await response.text()}`);
    cookies.unshift(...response.headers.getSetCookie().map((cookie) => cookie.replace(/;.*/, '')));
    url = new URL(next, url);
  }
  return url;
}

function configuration({ audience, accounts, clients = [] }: IssuerOptions): Configuration {
  return {
    clients: [...clients],
    clientDefaults: { id_token_signed_response_alg: 'ES256' },
    cookies: { keys: [randomUUID()] },
    scopes: ['openid', 'offline_access', 'mcp'],
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, RefreshToken: 600, Session: 600 },
    findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub }) }),
    extraTokenClaims: (_context, token) => ({ groups: 'accountId' in token ? accounts[token.accountId] : [] }),
    features: {
      devInteractions: { enabled: false },
      registration: { enabled: true },
      resourceIndicators: {
        getResourceServerInfo: (_context, resource) => {
          if (resource !== audience) throw new errors.InvalidTarget();
          return { audience, scope: 'mcp', accessTokenFormat: 'jwt', jwt: { sign: { alg: 'ES256' } } };
        },
      },
    },
  };
}

function withLoginForm(provider: Provider, audience: string): RequestListener {
  const rest = provider.callback();
  return async (request, response) => {
    if (!request.url?.startsWith('/interaction/')) return rest(request, response);
    if (request.method === 'GET') return void response.writeHead(200, { 'content-type': 'text/html' }).end(LOGIN_FORM);
    const accountId = new URLSearchParams(await text(request)).get('login') ?? '';
    const { params } = await provider.interactionDetails(request, response);
    const grant = new provider.Grant({ accountId, clientId: String(params.client_id) });
    grant.addOIDCScope('openid offline_access mcp');
    grant.addResourceScope(audience, 'mcp');
    const result = { login: { accountId }, consent: { grantId: await grant.save() } };
    await provider.interactionFinished(request, response, result);
  };
}
