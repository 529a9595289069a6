import {
  Client,
  type ElicitRequest,
  type ElicitResult,
  StreamableHTTPClientTransport,
  type Transport,
} from '@modelcontextprotocol/client';
import { StdioClientTransport, type StdioServerParameters } from '@modelcontextprotocol/client/stdio';
import { bareEnv } from './bare-env.js';

/** The last revision with a handshake, and the first without. */
export const REVISIONS = ['2025-11-25', '2026-07-28'] as const;

/** How the official client should behave. */
export interface ClientOptions {
  readonly revision?: (typeof REVISIONS)[number];
  /** What it calls itself. */
  readonly name?: string;
  /** Plays the person. Without it the client declares no elicitation. */
  readonly onForm?: (form: ElicitRequest['params']) => ElicitResult | Promise<ElicitResult>;
}

/** A tool's result, flattened: its text, its structure and the fields of `_meta["verbport/result"]`. */
export interface Answer {
  readonly text: string;
  readonly isError: boolean;
  readonly structured?: unknown;
  readonly status?: string;
  readonly code?: string;
  readonly exitCode?: number;
  readonly job?: string;
  readonly sandbox?: string;
  readonly commands?: string[];
  readonly total?: number;
}

/** Connects the official client, and checks that it speaks the revision that was asked for. */
export async function connect(transport: Transport, options: ClientOptions = {}): Promise<Client> {
  const { revision = REVISIONS[0], name = 'verbport-test-kit', onForm } = options;
  const client = new Client(
    { name, version: '1.0.0' },
    {
      capabilities: onForm ? { elicitation: { form: {} } } : {},
      ...(revision !== REVISIONS[0] && { versionNegotiation: { mode: { pin: revision } } }),
    },
  );
  if (onForm) client.setRequestHandler('elicitation/create', (request) => onForm(request.params));
  await client.connect(transport);
  const spoken = client.getNegotiatedProtocolVersion();
  if (spoken !== revision) throw new Error(`Asked for revision ${revision}, but the client speaks ${spoken}.`);
  return client;
}

/** Starts a server, by default in a bare environment, and connects to it. */
export function connectStdio(server: StdioServerParameters, options: ClientOptions = {}): Promise<Client> {
  return connect(new StdioClientTransport({ ...server, env: server.env ?? bareEnv() }), options);
}

/** Connects to a server over HTTP, with a bearer token. */
export function connectHttp(url: string, token: string, options: ClientOptions = {}): Promise<Client> {
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  return connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }), options);
}

/** Calls a tool and flattens its result. */
export async function callTool(
  client: Client,
  name: string,
  input: Record<string, unknown> = {},
  options?: Parameters<Client['callTool']>[1],
): Promise<Answer> {
  const result = await client.callTool({ name, arguments: input }, options);
  return {
    text: result.content.map((block) => (block.type === 'text' ? block.text : '')).join('\n'),
    isError: result.isError === true,
    ...(result.structuredContent !== undefined && { structured: result.structuredContent }),
    ...(result._meta?.['verbport/result'] as object | undefined),
  };
}
