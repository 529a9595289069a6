import { isRecord } from '@verbport/schema-core';
import { decodeJwt, errors, type JWTPayload, jwtVerify } from 'jose';
import type { OidcSettings } from '../settings/team-schema.js';
import type { Issuer } from './issuer.js';

// The issuer's clock may be ahead of ours. Expiry gets no such allowance.
const CLOCK_SECONDS = 30;
const ISSUER_FAULTS = [errors.JOSEError.code, errors.JWKSTimeout.code, errors.JWKSInvalid.code];

/** Whom an access token was issued to. */
export interface TokenSubject {
  readonly name: string;
  readonly groups: readonly string[];
}

/** Checks signature, issuer, audience and expiry. It rejects only when the issuer's keys cannot be had. */
export async function readAccessToken(
  token: string,
  { issuer, audience, groupsClaim = 'groups' }: OidcSettings,
  discover: () => Promise<Issuer>,
): Promise<TokenSubject | { readonly problem: string }> {
  try {
    // What is no JWT at all is refused whether or not the issuer is up.
    decodeJwt(token);
    const checks = { issuer, audience, requiredClaims: ['exp', 'sub'], clockTolerance: CLOCK_SECONDS };
    const { payload } = await jwtVerify(token, (await discover()).keys, checks);
    if (Number(payload.exp) * 1000 <= Date.now()) return { problem: 'The token has expired.' };
    if (typeof payload.sub !== 'string' || payload.sub === '') return { problem: 'The token names no subject.' };
    return { name: payload.sub, groups: groupsIn(payload, groupsClaim) };
  } catch (error) {
    if (!(error instanceof errors.JOSEError) || ISSUER_FAULTS.includes(error.code)) throw error;
    return { problem: `The token is not valid here: ${error.message.replaceAll('"', "'")}.` };
  }
}

// A claim's own name may hold dots, as a URL does. Otherwise dots lead into objects, as in `realm_access.roles`.
function groupsIn(payload: JWTPayload, claim: string): string[] {
  const nested = claim.split('.').reduce<unknown>((value, key) => (isRecord(value) ? value[key] : undefined), payload);
  return [payload[claim] ?? nested].flat().filter((group) => typeof group === 'string');
}
