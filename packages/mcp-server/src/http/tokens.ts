import { type Environment, setupError } from '@verbport/schema-core';
import { crypto, sha256 } from '../crypto.js';
import type { Settings } from '../settings/settings.js';

/** Whoever holds one token. */
export interface Caller {
  readonly name: string;
  /** By default, the `persona` of the settings. */
  readonly persona?: string;
}

/** Gives the caller that a bearer token belongs to, or `undefined` to answer 401. */
export type Verifier = (token: string, request: Request) => Caller | undefined | Promise<Caller | undefined>;

const DEFAULT_CALLER = 'default';

/** The tokens that a server accepts. */
export interface Tokens {
  readonly verify: Verifier;
  /** Absent where the verifier is an app's own. */
  readonly names?: readonly string[];
  readonly generatedToken?: string;
}

/**
 * Verifies the settings' tokens and `VERBPORT_TOKEN`. With neither, and no issuer, it makes a token: there is no open mode.
 * For a reload, `first` gives the start's settings and tokens, so that no token is made and none becomes `default`.
 */
export function readTokens(
  { tokens = {}, oidc }: Settings,
  env: Environment,
  first?: Pick<Settings, 'tokens'> & Pick<Tokens, 'generatedToken'>,
): Tokens {
  // Only hashes are compared, so the time that a lookup takes says nothing of a token.
  const callers = new Map<string, Caller>();
  const add = (hash: string, caller: Caller): void => {
    const other = callers.get(hash);
    if (other)
      throw setupError('bad_token', `"${other.name}" and "${caller.name}" have the same token. Give each its own.`);
    callers.set(hash, caller);
  };
  for (const [name, { env: variable, sha256: hash, persona }] of Object.entries(tokens)) {
    add(hash?.toLowerCase() ?? sha256(readToken(name, variable ?? '', env)), { name, persona });
  }
  const isNamed = [tokens, first?.tokens ?? {}]
    .flatMap((named) => Object.values(named))
    .some(({ env: variable }) => variable === 'VERBPORT_TOKEN');
  const given = isNamed ? undefined : env.VERBPORT_TOKEN?.trim();
  if (given && Object.hasOwn(tokens, DEFAULT_CALLER)) {
    throw setupError('bad_token', `VERBPORT_TOKEN is the caller "${DEFAULT_CALLER}". Unset it, or rename that token.`);
  }
  const generate = (): string | undefined =>
    first ? first.generatedToken : crypto().randomBytes(32).toString('base64url');
  const generatedToken = given || oidc || callers.size > 0 ? undefined : generate();
  const fallback = given || generatedToken;
  if (fallback) add(sha256(fallback), { name: DEFAULT_CALLER });
  const names = [...callers.values()].map(({ name }) => name);
  return { verify: (token) => callers.get(sha256(token)), names, generatedToken };
}

/** The bearer token of a request, if it has one. */
export function bearerToken({ headers }: Request): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.get('authorization') ?? '')?.[1];
}

function readToken(name: string, variable: string, env: Environment): string {
  const token = env[variable]?.trim();
  if (token) return token;
  throw setupError(
    'bad_token',
    `The token of "${name}" should be in the environment variable ${variable}, which is empty.`,
  );
}
