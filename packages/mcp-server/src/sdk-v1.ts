import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { ListToolsResult } from '@modelcontextprotocol/sdk/types.js';
import { setupError } from '@verbport/schema-core';
import { APPROVAL_SECONDS } from './approval/approver.js';
import type { ApprovalForm } from './approval/form.js';
import type { ConnectOptions } from './connection.js';
import { showsForms } from './sdk/capabilities.js';
import { needsOf } from './sdk/known-clients.js';
import { progressSender } from './sdk/progress.js';
import { storedHandler } from './sdk/v1-internals.js';
import type { Service } from './service.js';

const LIST_REQUEST = { method: 'tools/list', params: {} };

/**
 * Adds a service's tools, behind its gate, to a server of `@modelcontextprotocol/sdk` 1.x. The server's own tools stay.
 * Call it before `connect`, and on a low-level `Server` after setting your own handlers.
 */
export async function mountTools(
  target: McpServer | Server,
  service: Service,
  options: Omit<ConnectOptions, 'onToolsChanged'> = {},
): Promise<void> {
  const { CallToolRequestSchema, ElicitResultSchema, ListToolsRequestSchema } = await loadSdk();
  await service.ready;
  // An McpServer sets its handlers with its first tool, and throws if it then finds ours.
  if ('server' in target) target.registerTool('verbport_placeholder', {}, () => ({ content: [] })).remove();
  const server = 'server' in target ? target.server : target;
  server.registerCapabilities({ tools: { listChanged: true } });
  const [listOwn, callOwn] = [storedHandler(server, 'tools/list'), storedHandler(server, 'tools/call')];
  const ownTools = async (request: unknown, extra: unknown): Promise<ListToolsResult> =>
    ((await listOwn?.(request, extra)) ?? { tools: [] }) as ListToolsResult;
  const onToolsChanged = (): void => void server.sendToolListChanged().catch(() => {});
  const connection = service.connect({ ...options, ...(!options.isStateless && { onToolsChanged }) });

  const assertNoClash = async ({ tools }: ListToolsResult): Promise<void> => {
    for (const { name } of tools) {
      if (!(await connection.ownsTool(name))) continue;
      throw setupError('tool_clash', `The server has a tool of its own named "${name}". Rename it, or set "prefix".`);
    }
  };
  if ('server' in target) await assertNoClash(await ownTools(LIST_REQUEST, {}));

  server.setRequestHandler(ListToolsRequestSchema, async (request, extra) => {
    const own = await ownTools(request, extra);
    await assertNoClash(own);
    return { ...own, tools: [...own.tools, ...(request.params?.cursor ? [] : await connection.listTools())] };
  });
  server.setRequestHandler(CallToolRequestSchema, async (request, extra) => {
    const { name, arguments: input, _meta } = request.params;
    if (callOwn && !(await connection.ownsTool(name))) return callOwn(request, extra);
    const { signal } = extra;
    const ask = (form: ApprovalForm): Promise<unknown> =>
      extra.sendRequest({ method: 'elicitation/create', params: form }, ElicitResultSchema, {
        signal,
        timeout: APPROVAL_SECONDS * 1000,
      });
    return connection.callTool(name, input, {
      signal,
      onProgress: progressSender(_meta?.progressToken, extra.sendNotification),
      ...needsOf(server.getClientVersion()),
      ask: showsForms(server.getClientCapabilities()) ? ask : undefined,
    });
  });
}

async function loadSdk(): Promise<typeof import('@modelcontextprotocol/sdk/types.js')> {
  try {
    return await import('@modelcontextprotocol/sdk/types.js');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw error;
    const message =
      'mountTools needs the optional peer @modelcontextprotocol/sdk 1.x. Run: npm install @modelcontextprotocol/sdk@1';
    throw setupError('missing_peer', message);
  }
}
