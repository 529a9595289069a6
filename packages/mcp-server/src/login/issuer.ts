import { setTimeout as sleep } from 'node:timers/promises';
import { isRecord, messageOf } from '@verbport/schema-core';
import { createRemoteJWKSet, errors, type JWTVerifyGetKey } from 'jose';
import { isProtectedUrl } from '../settings/team-schema.js';

/** How long the issuer has to answer. */
export const ISSUER_MS = 5000;
// However many tokens name a key that we lack, the issuer is asked no more often.
const COOLDOWN_MS = 1000;

/** What an issuer says of itself. */
export interface Issuer {
  readonly authorizationEndpoint?: string;
  readonly tokenEndpoint?: string;
  /** Finds a token's key, and fetches the keys again when it is new. */
  readonly keys: JWTVerifyGetKey;
}

/** Reads an issuer's metadata on first use, and again after a failure, so the server can start while it is down. */
export function discoverLazily(issuer: string): () => Promise<Issuer> {
  let known: Promise<Issuer> | undefined;
  return () => {
    known ??= discover(issuer).catch((error) => {
      setTimeout(() => (known = undefined), COOLDOWN_MS).unref();
      throw new Error(`Cannot use the issuer ${issuer}: ${messageOf(error.cause ?? error)}.`);
    });
    return known;
  };
}

async function discover(issuer: string): Promise<Issuer> {
  const base = issuer.replace(/\/$/, '');
  const { origin } = new URL(issuer);
  const metadata =
    (await readMetadata(`${base}/.well-known/openid-configuration`)) ??
    (await readMetadata(`${origin}/.well-known/oauth-authorization-server${base.slice(origin.length)}`));
  if (!metadata) throw new Error('it has no metadata at /.well-known/openid-configuration');
  if (metadata.issuer !== issuer) {
    throw new Error(`it calls itself ${JSON.stringify(metadata.issuer)}, and "oidc.issuer" must be exactly that`);
  }
  const endpoint = (url: unknown): string | undefined => (isProtectedUrl(String(url)) ? String(url) : undefined);
  const keysUrl = endpoint(metadata.jwks_uri);
  if (!keysUrl) throw new Error('its metadata has no "jwks_uri" on https');
  return {
    authorizationEndpoint: endpoint(metadata.authorization_endpoint),
    tokenEndpoint: endpoint(metadata.token_endpoint),
    keys: rotatingKeys(keysUrl),
  };
}

async function readMetadata(url: string): Promise<Readonly<Record<string, unknown>> | undefined> {
  const response = await fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(ISSUER_MS) });
  const body = await response.json().catch(() => undefined);
  return response.ok && isRecord(body) ? body : undefined;
}

function rotatingKeys(url: string): JWTVerifyGetKey {
  const keys = createRemoteJWKSet(new URL(url), { cooldownDuration: COOLDOWN_MS, timeoutDuration: ISSUER_MS });
  return async (header, token) => {
    const wasCoolingDown = keys.coolingDown;
    try {
      return await keys(header, token);
    } catch (error) {
      if (!wasCoolingDown || !(error instanceof errors.JWKSNoMatchingKey)) throw error;
      // The key may be newer than the last fetch, and a good token must not be turned away for that.
      await sleep(COOLDOWN_MS + 10);
      return keys(header, token);
    }
  };
}
