import { setupError } from '@verbport/schema-core';
import type { ServerEntry } from './change.js';
import type { ClientApp } from './client.js';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Reads the address of a remote server, or says what is wrong with it. */
export function parseServerUrl(text: string): URL {
  const url = URL.parse(text);
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw setupError('usage', '--url needs a whole address, such as https://mcp.example.com/mcp.');
  }
  if (url.username || url.password) {
    throw setupError('usage', '--url must hold no user or password, since it is saved. Use --token-env for a token.');
  }
  return url;
}

/** The entry for a remote server. It names the variable that holds a token, and never the token. */
export function buildRemoteEntry(client: ClientApp, { href: url }: URL, tokenVariable?: string): ServerEntry {
  const { title, remote } = client;
  if (!remote) throw setupError('usage', `${title} keeps no remote server in a file. Add ${url} in its own settings.`);
  const entry = { ...(remote.type && { type: remote.type }), url };
  if (tokenVariable === undefined) return entry;
  if (!/^[A-Za-z_]\w*$/.test(tokenVariable)) {
    throw setupError('usage', '--token-env takes the name of a variable, such as VERBPORT_TOKEN, and not its value.');
  }
  if (remote.bearer) return { ...entry, ...remote.bearer(tokenVariable) };
  throw setupError(
    'usage',
    `${title} reads no variable in an entry. Leave out --token-env, and add the header by hand.`,
  );
}

/** What the person should know about a remote entry. */
export function remoteNotes({ title }: ClientApp, { protocol, hostname }: URL, tokenVariable?: string): string[] {
  const signIn =
    tokenVariable === undefined
      ? `${title} will ask you to sign in. For a server with fixed tokens, install with --token-env NAME.`
      : `${title} must be started with the token in ${tokenVariable}.`;
  const isExposed = protocol === 'http:' && !LOOPBACK.test(hostname);
  return [signIn, ...(isExposed ? ['Over http, the token crosses the network unencrypted. Use https.'] : [])];
}
