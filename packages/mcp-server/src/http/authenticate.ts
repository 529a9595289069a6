import type { TokenSubject } from '../login/access-token.js';
import type { Login } from '../login/login.js';
import type { Settings } from '../settings/settings.js';
import { rejection } from './rejection.js';
import { bearerToken, type Caller, type Verifier } from './tokens.js';

/** Who sent a request, and what they may do. */
export interface Sender {
  readonly name: string;
  readonly isApprover: boolean;
  /** The caller as whom they use MCP, or why they may not. */
  readonly caller: Caller | Response;
}

/** Finds the sender among the tokens, and then at the issuer. */
export async function authenticate(
  request: Request,
  settings: Settings,
  verify: Verifier,
  login?: Login,
): Promise<Sender | Response> {
  const token = bearerToken(request);
  try {
    const caller = token === undefined ? undefined : await verify(token, request);
    if (typeof caller?.name === 'string') return tokenHolder(caller, settings);
    const subject = await login?.verify(token);
    if (subject) return 'groups' in subject ? signedIn(subject, settings) : subject;
  } catch {
    return rejection(503, 'The token could not be verified. Try again shortly.', { 'retry-after': '1' });
  }
  const challenge = `Bearer realm="verbport"${token ? ', error="invalid_token"' : ''}`;
  return rejection(401, 'Send a valid token, as "Authorization: Bearer <token>".', { 'www-authenticate': challenge });
}

function tokenHolder(caller: Caller, settings: Settings): Sender {
  const { name } = caller;
  return { name, isApprover: settings.approvers?.includes(name) ?? false, caller: withKnownPersona(caller, settings) };
}

function signedIn({ name, groups }: TokenSubject, settings: Settings): Sender | Response {
  const { personas, approvers = [] } = settings.oidc ?? {};
  // Jobs and grants belong to a name.
  if (Object.hasOwn(settings.tokens ?? {}, name)) {
    return rejection(403, `The subject "${name}" has the name of one of this server's tokens. Tell the operator.`);
  }
  const isApprover = approvers.some((group) => groups.includes(group));
  const [, persona] = Object.entries(personas ?? {}).find(([group]) => groups.includes(group)) ?? [];
  if (!personas || persona !== undefined) return { name, isApprover, caller: { name, persona } };
  return { name, isApprover, caller: rejection(403, 'You are in none of the groups that may use this server.') };
}

function withKnownPersona(caller: Caller, { personas = {} }: Settings): Caller | Response {
  const { persona } = caller;
  if (persona === undefined || Object.hasOwn(personas, persona)) return caller;
  return rejection(403, `This token is tied to the persona "${persona}", which is not defined. Tell the operator.`);
}
