import { type ExplainOptions, type Explanation, explain } from './call/explain.js';
import { type Client, type Host, type Served, scopeOf } from './host.js';
import { listResources, type Resource } from './operating-layer.js';
import type { Question, RequestContext, VerbRequest } from './request.js';
import type { ToolResult } from './result.js';
import type { Workflow } from './settings/workflows.js';
import { type BuiltInNames, findBuiltIn, type Tool } from './tools/built-ins.js';
import { callTool } from './tools/call-tool.js';
import { instructions } from './tools/floor.js';
import { listTools } from './tools/list-tools.js';

/** Who is connecting. */
export interface ConnectOptions {
  /** `local` by default. Jobs and approvals belong to one caller. */
  readonly caller?: string;
  /** By default, the `persona` of the settings. */
  readonly persona?: string;
  /** Requests may come from many clients, so each must say which identity it expects. */
  readonly isStateless?: boolean;
  /** Tells the client that its tool list has changed. Without it, toolsets are fixed at start-up. */
  readonly onToolsChanged?: () => void;
}

/** One client's side of a service, with no protocol in it. */
export interface Connection {
  readonly instructions: string;
  readonly toolNames: BuiltInNames;
  readonly resources: readonly Resource[];
  readonly workflows: readonly Workflow[];
  readonly listTools: () => Promise<Tool[]>;
  /** Whether a name is that of a built-in tool or of a verb's tool, listed or not. */
  readonly ownsTool: (name: string) => Promise<boolean>;
  /** Calls a tool. A call that needs approval uses `context.approver` or `context.ask`, and is refused without them. */
  readonly callTool: (
    name: string,
    input?: unknown,
    context?: Omit<RequestContext, 'takesQuestions' | 'reply'>,
  ) => Promise<ToolResult>;
  /** One round of a call, for a client that answers a question by calling again. */
  readonly callRound: (name: string, input: unknown, context: RequestContext) => Promise<ToolResult | Question>;
  /** What a call would do. It runs nothing. */
  readonly explain: (request: VerbRequest, options?: ExplainOptions) => Promise<Explanation>;
}

/** Opens a connection. It holds nothing that needs closing. */
export function connect(host: Host, latest: () => Promise<Served>, options: ConnectOptions): Connection {
  const { caller = 'local', persona, isStateless = false, onToolsChanged } = options;
  const client: Client = {
    caller,
    get persona(): string | undefined {
      return persona ?? host.settings.persona;
    },
    isStateless,
    onToolsChanged,
    activeToolsets: new Set(host.settings.activeToolsets),
  };
  const callRound: Connection['callRound'] = (name, input, context) => callTool(host, client, { name, input }, context);
  return {
    instructions: instructions(host),
    toolNames: host.toolNames,
    resources: listResources(host, client),
    workflows: host.documents.workflows,
    listTools: () => listTools(host, client),
    ownsTool: async (name) => {
      if (findBuiltIn(host.toolNames, name)) return true;
      const { surface } = await latest();
      const entry = surface.find(name);
      return 'verb' in entry && surface.toolName(entry) === name;
    },
    callRound,
    // Only a client that takes questions is ever answered with one.
    callTool: (name, input, context) =>
      callRound(name, input, { ...context, takesQuestions: false }) as Promise<ToolResult>,
    explain: async (request, asked) => explain(scopeOf(host, client, await latest()), request, asked),
  };
}
