import {
  type AuthMetadataOptions,
  bearerAuthChallengeResponse,
  getOAuthProtectedResourceMetadataUrl,
  OAuthError,
  OAuthErrorCode,
  oauthMetadataResponse,
} from '@modelcontextprotocol/server';
import { messageOf } from '@verbport/schema-core';
import { rejection } from '../http/rejection.js';
import type { SignIn } from '../queue/routes.js';
import type { Service } from '../service.js';
import type { OidcSettings } from '../settings/team-schema.js';
import { hostOf } from '../sharing.js';
import { readAccessToken, type TokenSubject } from './access-token.js';
import { discoverLazily } from './issuer.js';
import { pageSignIn } from './page-sign-in.js';

/** The server as an OAuth resource server. */
export interface Login {
  /** Gives a token's subject, or the 401 that leads a client to the issuer. It rejects while the issuer is down. */
  readonly verify: (token: string | undefined) => Promise<TokenSubject | Response>;
  /** Answers a request for the protected resource metadata (RFC 9728). */
  readonly metadata: (request: Request) => Response;
  readonly signIn?: SignIn;
}

/** Makes it, and asks the issuer at once, so that the operator hears of a wrong one at the start. */
export function createLogin(service: Service, oidc: OidcSettings, clientSecret?: string): Login {
  const { issuer, audience, resource = audience, scopes, clientId } = oidc;
  const discover = discoverLazily(issuer);
  let lastWarning: string | undefined;
  const warnOnce = (error: unknown): void => {
    const warning = `${messageOf(error)} Its tokens get 503 until it answers.`;
    if (warning !== lastWarning) hostOf(service).warn(warning);
    lastWarning = warning;
  };
  discover().catch(warnOnce);

  const resourceServerUrl = new URL(resource);
  const resourceMetadataUrl = getOAuthProtectedResourceMetadataUrl(resourceServerUrl);
  const described = {
    resourceServerUrl,
    resourceName: service.name,
    scopesSupported: scopes,
    // This document needs only the issuer's name, and the settings have already kept http to loopback.
    oauthMetadata: { issuer } as AuthMetadataOptions['oauthMetadata'],
    dangerouslyAllowInsecureIssuerUrl: true,
  };
  const challenge = (problem: string): Response =>
    bearerAuthChallengeResponse(new OAuthError(OAuthErrorCode.InvalidToken, problem), {
      resourceMetadataUrl,
      requiredScopes: scopes,
    });
  return {
    verify: async (token) => {
      if (token === undefined) return challenge('Sign in, and send the access token as a bearer token.');
      const read = await readAccessToken(token, oidc, discover).catch((error) => {
        warnOnce(error);
        throw error;
      });
      return 'problem' in read ? challenge(read.problem) : read;
    },
    // Clients also look for it without the resource's path.
    metadata: ({ method, headers }) =>
      oauthMetadataResponse(new Request(resourceMetadataUrl, { method, headers }), described) ?? rejection(404, ''),
    signIn:
      clientId === undefined
        ? undefined
        : pageSignIn({ clientId, clientSecret, resource, scopes: scopes ?? ['openid'] }, discover),
  };
}
