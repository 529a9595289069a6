import type { InitializeRequest } from '@modelcontextprotocol/server';
import { crypto } from '../crypto.js';
import { showsForms } from '../sdk/capabilities.js';

const MAX_TEXT_LENGTH = 100;

type Handshake = InitializeRequest['params'];

/** A session id that holds all that we use of a handshake. It grants nothing: the client could claim it all anyway. */
export function sessionIdFor({ protocolVersion, clientInfo, capabilities }: Handshake): string {
  const texts = [protocolVersion, clientInfo.name, clientInfo.version].map((text) => text.slice(0, MAX_TEXT_LENGTH));
  const parts = [crypto().randomUUID(), showsForms(capabilities) ? 'forms' : '', ...texts];
  return ['1', ...parts.map((part) => Buffer.from(part).toString('base64url'))].join('.');
}

/** The handshake in such an id, or `undefined` for any other text. */
export function handshakeOf(sessionId: string): Handshake | undefined {
  if (!/^1(\.[\w-]*){5}$/.test(sessionId)) return undefined;
  const parts = sessionId.split('.').map((part) => Buffer.from(part, 'base64url').toString());
  const [, , forms, protocolVersion = '', name = '', version = ''] = parts;
  return { protocolVersion, clientInfo: { name, version }, capabilities: forms ? { elicitation: { form: {} } } : {} };
}
