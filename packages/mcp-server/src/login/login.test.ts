import { generateKeyPairSync } from 'node:crypto';
import { join } from 'node:path';
import { StreamableHTTPClientTransport, UnauthorizedError } from '@modelcontextprotocol/client';
import { freePort } from '@verbport/test-kit';
import { callTool, connect, REVISIONS } from '@verbport/test-kit/client';
import { logIn, startIssuer } from '@verbport/test-kit/issuer';
import { SignJWT, UnsecuredJWT } from 'jose';
import { expect, it, onTestFinished } from 'vitest';
import { ADD, DELETE, readLines } from '../testing/shop.js';
import { eventually, finish, QUEUE, startTeam } from '../testing/team.js';

const ACCOUNTS = { sam: ['dev', 'sre'], dana: ['dev'], lee: ['leads'], guest: [] };
const RETURN_TO = 'http://127.0.0.1:1/callback';

async function start(oidc = {}, settings = {}) {
  const port = await freePort();
  const audience = `http://127.0.0.1:${port}/mcp`;
  const page = { client_id: 'page', client_secret: 'a secret+', redirect_uris: [RETURN_TO] };
  const issuerOptions = { audience, accounts: ACCOUNTS, clients: [page] };
  const issuer = await startIssuer(issuerOptions);
  onTestFinished(issuer.stop);
  const personas = { sre: 'operator', dev: 'auditor' };
  const team = await startTeam(
    {
      confirm: 'queue',
      audit: 'audit.jsonl',
      personas: { operator: {}, auditor: { maxEffect: 'read' } },
      oidc: { issuer: issuer.url, audience, scopes: ['mcp'], personas, approvers: ['leads'], ...oidc },
      ...settings,
    },
    { port, env: { PAGE_SECRET: page.client_secret } },
  );
  const claimsWith = (claims) => ({ iss: issuer.url, aud: audience, sub: 'sam', groups: ['sre'], exp: 4e9, ...claims });
  const sign = (claims, { kid, key } = issuer.signingKey()) =>
    new SignJWT(claimsWith(claims)).setProtectedHeader({ alg: 'ES256', kid }).sign(key);
  // With no body, a request that is let in gets 400.
  const post = async (token) =>
    fetch(audience, { method: 'POST', headers: { authorization: `Bearer ${await token}` } });
  return {
    ...team,
    issuer,
    issuerOptions,
    claimsWith,
    sign,
    post,
    statusOf: async (token) => (await post(token)).status,
  };
}

/** The official client, told only the server's URL. It finds the issuer, registers, and sends the person to log in. */
async function signIn(url, name, revision) {
  const kept = {};
  const keep = (key) => (value) => void Object.assign(kept, { [key]: value });
  const authProvider = {
    redirectUrl: RETURN_TO,
    clientMetadata: { redirect_uris: [RETURN_TO], token_endpoint_auth_method: 'none' },
    clientInformation: () => kept.client,
    saveClientInformation: keep('client'),
    tokens: () => kept.tokens,
    saveTokens: keep('tokens'),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: keep('verifier'),
    discoveryState: () => kept.discovery,
    saveDiscoveryState: keep('discovery'),
    redirectToAuthorization: keep('authorizationUrl'),
  };
  const transport = () => new StreamableHTTPClientTransport(new URL(url), { authProvider });
  const first = transport();
  await expect(connect(first, { revision })).rejects.toThrow(UnauthorizedError);
  await first.finishAuth((await logIn(kept.authorizationUrl, name)).searchParams);
  const client = await connect(transport(), { revision });
  onTestFinished(() => client.close());
  return (...args) => callTool(client, ...args);
}

it.each(REVISIONS)('signs the official client in at a real provider, and lets groups choose (%s)', async (revision) => {
  const { url, api, settle, folder, generatedToken } = await start({
    clientId: 'page',
    clientSecret: { env: 'PAGE_SECRET' },
  });
  const [sam, dana] = [await signIn(url, 'sam', revision), await signIn(url, 'dana', revision)];
  expect((await dana('execute', ADD)).status).toBe('refused');
  const waiting = await sam('execute', DELETE);

  const begun = await api('', '/sign-in', { redirectUri: RETURN_TO });
  const code = (await logIn(new URL(begun.url), 'lee')).searchParams.get('code');
  expect((await api('', '/sign-in', { redirectUri: RETURN_TO, code, verifier: 'x'.repeat(43) })).status).toBe(502);
  const { token } = await api('', '/sign-in', { redirectUri: RETURN_TO, code, verifier: begun.verifier });
  await settle({ approve: true }, token);
  expect((await finish(sam, waiting)).status).toBe('ok');
  expect(readLines(join(folder, 'audit.jsonl')).at(-1)).toMatchObject({
    caller: 'sam',
    persona: 'operator',
    approver: 'lee',
  });
  expect(generatedToken).toBeUndefined();
});

it('refuses a token with a wrong signature, issuer, audience or time, and says where to sign in', async () => {
  const { url, issuer, sign, claimsWith, post, statusOf } = await start();
  expect(await statusOf(sign())).toBe(400);
  const { kid } = issuer.signingKey();
  const key = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey;
  const wrong = [
    sign({}, { kid, key }),
    sign({ iss: 'https://other.example.com' }),
    sign({ aud: 'https://other.example.com/mcp' }),
    sign({ exp: Math.floor(Date.now() / 1000) }),
    sign({ exp: undefined }),
    sign({ nbf: 3e9 }),
    sign({ sub: '' }),
    new UnsecuredJWT(claimsWith()).encode(),
    new SignJWT(claimsWith()).setProtectedHeader({ alg: 'HS256', kid }).sign(new Uint8Array(32)),
    'no-jwt',
  ];
  expect(await Promise.all(wrong.map(statusOf))).toEqual(wrong.map(() => 401));
  const [, metadataUrl] = /resource_metadata="(.*?)"/.exec((await post('')).headers.get('www-authenticate'));
  for (const place of [metadataUrl, new URL('/.well-known/oauth-protected-resource', url)]) {
    expect(await (await fetch(place)).json()).toMatchObject({ resource: url, authorization_servers: [issuer.url] });
  }
});

it('keeps out a token in no listed group, and keeps subjects apart from named tokens', async () => {
  const { api, sign, statusOf } = await start(
    { groupsClaim: 'realm.roles' },
    { tokens: QUEUE.tokens, approvers: ['lead'] },
  );
  const member = (roles, sub = 'sam') => sign({ sub, realm: { roles } });
  const tokens = [member('sre'), 'dev', member([]), member(['leads']), member(['sre'], 'lead'), sign()];
  expect(await Promise.all(tokens.map(statusOf))).toEqual([400, 400, 403, 403, 403, 403]);
  const listings = await Promise.all(tokens.map(async (token) => (await api(await token)).status));
  expect(listings).toEqual([403, 403, 403, 200, 403, 403]);
});

it("follows the issuer's keys as they change", async () => {
  const { issuer, sign, statusOf } = await start();
  const old = await sign();
  expect(await statusOf(old)).toBe(400);
  issuer.rotateKeys();
  expect([await statusOf(sign()), await statusOf(old)]).toEqual([400, 401]);
});

it('answers 503 and tells the operator while the issuer is down, then recovers', async () => {
  const port = await freePort();
  const iss = `http://127.0.0.1:${port}`;
  const { sign, statusOf, warnings, issuerOptions } = await start({ issuer: iss });
  expect([await statusOf(sign({ iss })), await statusOf('no-jwt')]).toEqual([503, 401]);
  expect(warnings).toEqual([expect.stringContaining('ECONNREFUSED')]);
  const late = await startIssuer(issuerOptions, port);
  onTestFinished(late.stop);
  await eventually(async () => expect(await statusOf(sign({ iss }, late.signingKey()))).toBe(400));
});

it.each([
  [{ issuer: 'http://login.example.com' }, 'Expected an https URL'],
  [{ audience: 'api://shop' }, 'give the public URL of /mcp as "resource"'],
  [{ personas: { sre: 'oprator' } }, 'oprator'],
])('does not start with the oidc settings %j', async (oidc, message) => {
  await expect(start(oidc)).rejects.toThrow(message);
});
