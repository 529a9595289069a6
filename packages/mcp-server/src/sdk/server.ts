import {
  type CallToolRequest,
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  type InputRequiredResult,
  inputRequired,
  type ListToolsResult,
  ProtocolError,
  ProtocolErrorCode,
  ResourceNotFoundError,
  Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { APPROVAL_SECONDS } from '../approval/approver.js';
import type { ApprovalForm } from '../approval/form.js';
import type { Connection, ConnectOptions } from '../connection.js';
import { fillPrompt } from '../operating-layer.js';
import type { Service } from '../service.js';
import { hostOf } from '../sharing.js';
import { showsForms } from './capabilities.js';
import { needsOf } from './known-clients.js';
import { progressSender } from './progress.js';

const QUESTION_KEY = 'approval';

/** `legacy` has a handshake and lets a server ask; `modern` (2026-07-28) has neither. */
export type Era = 'legacy' | 'modern';

/** An SDK server for one connection. It is the low-level one, since our own parser must see the input first. */
export function createSdkServer(
  service: Service,
  era: Era,
  options: Omit<ConnectOptions, 'onToolsChanged'> = {},
): Server {
  const onToolsChanged = (): void => void server.sendToolListChanged().catch(() => {});
  const hasOwnList = era === 'legacy' && !options.isStateless;
  const connection = service.connect({ ...options, ...(hasOwnList && { onToolsChanged }) });
  const { instructions, resources, workflows } = connection;
  const capabilities = {
    tools: hasOwnList ? { listChanged: true } : {},
    ...(resources.length > 0 && { resources: {} }),
    ...(workflows.length > 0 && { prompts: {} }),
  };
  const server = new Server({ name: service.name, version: service.version }, { capabilities, instructions });
  if (hasOwnList) {
    server.oninitialized = () => {
      server.onclose ??= hostOf(service).onReload(onToolsChanged);
    };
  }
  server.setRequestHandler('tools/list', async () => ({ tools: await connection.listTools() }) as ListToolsResult);
  server.setRequestHandler('tools/call', (request, context) =>
    era === 'legacy' ? callLegacy(connection, request, context, server) : callModern(connection, request, context),
  );
  if (capabilities.resources) serveResources(server, connection);
  if (capabilities.prompts) servePrompts(server, connection);
  return server;
}

function callLegacy(
  connection: Connection,
  { params }: CallToolRequest,
  { mcpReq }: ServerContext,
  server: Server,
): Promise<CallToolResult> {
  const { signal } = mcpReq;
  const ask = (form: ApprovalForm): Promise<unknown> =>
    mcpReq.send({ method: 'elicitation/create', params: form }, { signal, timeout: APPROVAL_SECONDS * 1000 });
  const onProgress = progressSender(mcpReq._meta?.progressToken, mcpReq.notify);
  return connection.callTool(params.name, params.arguments, {
    signal,
    onProgress,
    meta: mcpReq._meta,
    ...needsOf(server.getClientVersion()),
    ask: showsForms(server.getClientCapabilities()) ? ask : undefined,
  });
}

async function callModern(
  connection: Connection,
  { params }: CallToolRequest,
  { mcpReq }: ServerContext,
): Promise<CallToolResult | InputRequiredResult> {
  const state = mcpReq.requestState();
  const envelope: Readonly<Record<string, unknown>> = mcpReq.envelope ?? {};
  const round = await connection.callRound(params.name, params.arguments, {
    signal: mcpReq.signal,
    onProgress: progressSender(mcpReq._meta?.progressToken, mcpReq.notify),
    meta: mcpReq._meta,
    ...needsOf(envelope[CLIENT_INFO_META_KEY]),
    takesQuestions: showsForms(envelope[CLIENT_CAPABILITIES_META_KEY]),
    reply: typeof state === 'string' ? { state, answer: mcpReq.inputResponses?.[QUESTION_KEY] } : undefined,
  });
  if (!('form' in round)) return round;
  return inputRequired({
    inputRequests: { [QUESTION_KEY]: inputRequired.elicit(round.form) },
    requestState: round.state,
  });
}

function serveResources(server: Server, { resources }: Connection): void {
  server.setRequestHandler('resources/list', () => ({
    resources: resources.map(({ text: _text, ...listed }) => listed),
  }));
  server.setRequestHandler('resources/templates/list', () => ({ resourceTemplates: [] }));
  server.setRequestHandler('resources/read', ({ params: { uri } }) => {
    const resource = resources.find((one) => one.uri === uri);
    if (!resource) throw new ResourceNotFoundError(uri);
    return { contents: [{ uri, mimeType: resource.mimeType, text: resource.text }] };
  });
}

function servePrompts(server: Server, { workflows }: Connection): void {
  server.setRequestHandler('prompts/list', () => ({
    prompts: workflows.map(({ name, description, arguments: named }) => ({ name, description, arguments: [...named] })),
  }));
  server.setRequestHandler('prompts/get', ({ params }) => {
    const filled = fillPrompt(workflows, params.name, params.arguments ?? {});
    if ('problem' in filled) throw new ProtocolError(ProtocolErrorCode.InvalidParams, filled.problem);
    return { messages: [{ role: 'user', content: { type: 'text', text: filled.text } }] };
  });
}
