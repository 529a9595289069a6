import { isIP } from 'node:net';
import { localhostAllowedHostnames, validateHostHeader, validateOriginHeader } from '@modelcontextprotocol/server';
import type { HttpLimits } from './limits.js';
import { rejection } from './rejection.js';

type RequestCheck = (request: Request) => Response | undefined;

/** Refuses a request that a web page could have sent, by its own origin or through a name rebound to this machine. */
export function createHostCheck(
  limits: HttpLimits,
  boundTo?: string,
): Record<'checkHost' | 'checkOrigin', RequestCheck> {
  const loopback = localhostAllowedHostnames();
  const hosts = [...loopback, ...[...limits.allowedHosts, boundTo ?? 'localhost'].map(hostnameOf)];
  const origins = limits.allowedOrigins.map((origin) => origin.toLowerCase().replace(/\/$/, ''));
  const isBoundToAll = boundTo === '0.0.0.0' || boundTo === '::';
  return {
    checkHost: ({ headers, url }) => {
      const host = headers.get('host') ?? new URL(url).host;
      // DNS rebinding needs a host name, so a bare IP address is safe.
      if (validateHostHeader(host, hosts).ok || (isBoundToAll && isIP(hostnameOf(host).replace(/[[\]]/g, '')))) return;
      return rejection(403, 'This Host is not allowed. The operator can add it to "http.allowedHosts".');
    },
    checkOrigin: ({ headers }) => {
      const origin = headers.get('origin');
      if (origin === null || origins.includes(origin.toLowerCase())) return undefined;
      if (origin !== '' && validateOriginHeader(origin, [...loopback, ...origins]).ok) return undefined;
      return rejection(403, 'This Origin is not allowed. The operator can add it to "http.allowedOrigins".');
    },
  };
}

/** A host as a URL writes it: with no port, and an IPv6 address in brackets. */
export function hostnameOf(host: string): string {
  return URL.parse(`http://${isIP(host) === 6 ? `[${host}]` : host}`)?.hostname ?? host;
}
