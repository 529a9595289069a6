import type { Settings } from '../settings/settings.js';

/** The limits of an HTTP server, with the defaults filled in. */
export type HttpLimits = Required<NonNullable<Settings['http']>>;

/** The defaults are well above what a busy team sends. */
export function httpLimits({ http = {}, oidc, approvals }: Settings): HttpLimits {
  const publicUrls = [oidc?.resource ?? oidc?.audience, approvals?.url].filter((url) => url !== undefined);
  return {
    allowedHosts: [...(http.allowedHosts ?? []), ...publicUrls.map((url) => new URL(url).hostname)],
    allowedOrigins: http.allowedOrigins ?? [],
    maxBodyBytes: http.maxBodyBytes ?? 4 * 1024 * 1024,
    requestsPerSecond: http.requestsPerSecond ?? 1000,
    maxConnections: http.maxConnections ?? 4096,
    maxOpenPerCaller: http.maxOpenPerCaller ?? 512,
    idleSeconds: http.idleSeconds ?? 1800,
    drainSeconds: http.drainSeconds ?? 25,
  };
}
