import { findParameter, isRecord, type JsonObject, parseInput } from '@verbport/schema-core';
import { beginRecord } from '../audit/call-record.js';
import { callVerb } from '../call/call-verb.js';
import { findExcess } from '../call/input-size.js';
import { type Client, type Host, type Scope, scopeOf } from '../host.js';
import type { Question, RequestContext, VerbRequest } from '../request.js';
import { type Refused, refusalResult, type ToolResult } from '../result.js';
import { type BuiltIn, builtInVerb, findBuiltIn } from './built-ins.js';
import { describe } from './describe.js';
import { unwrapDirect } from './direct-tools.js';
import { loadHarness, whoami } from './floor.js';
import { followJob, type JobInput } from './job.js';
import { fromPortableInput } from './portable.js';
import { search } from './search.js';
import { changeToolsets, type ToolsetsInput } from './toolsets.js';

/** A tool's name and its input as they were sent. */
export interface ToolCall {
  readonly name: string;
  readonly input: unknown;
}

/** Answers one `tools/call`. Any name that is not built in is taken for a verb's, advertised or not. */
export async function callTool(
  host: Host,
  client: Client,
  { name, input: sent }: ToolCall,
  context: RequestContext,
): Promise<ToolResult | Question> {
  const deadline = performance.now() + host.answerWithinSeconds * 1000;
  const builtIn = findBuiltIn(host.toolNames, name);
  // The floor never fails, whatever it is sent and whether or not the sources are ready.
  if (builtIn === 'harness_load') return loadHarness(host, client);
  if (builtIn === 'whoami') return whoami(host, client);
  const refuse = (refused: Refused): ToolResult => {
    const command = builtIn ? builtIn.startsWith('execute') && isRecord(sent) && sent.command : name;
    if (typeof command === 'string') beginRecord({ host, client }, { command }).end({ status: 'refused', ...refused });
    return refusalResult(refused);
  };

  const excess = findExcess(sent);
  if (excess) return refuse(excess);
  const parsed = builtIn ? parseBuiltIn(builtIn, name, sent) : { input: {} };
  if ('code' in parsed) return refuse(parsed);
  const { input } = parsed;
  if (builtIn === 'job') return followJob(host, client, input as unknown as JobInput, context);

  const served = await host.served(host.answerWithinSeconds);
  if ('code' in served) return refuse(served);
  const scope = scopeOf(host, client, served);
  if (builtIn === 'search') return search(scope, input);
  if (builtIn === 'describe') return describe(scope, String(input.command));
  if (builtIn === 'toolsets') return changeToolsets(scope, input as unknown as ToolsetsInput);
  const request = builtIn ? unwrapExecute(builtIn, input) : unwrapDirect(scope, name, sent);
  return callVerb(scope, withRealNames(scope, request), context, deadline);
}

function parseBuiltIn(builtIn: BuiltIn, name: string, sent: unknown): { readonly input: JsonObject } | Refused {
  const verb = builtInVerb(builtIn);
  const parsed = parseInput(verb, sent);
  if (parsed.ok) return parsed;
  const lines = parsed.faults.slice(0, 20).map(({ message }) => `- ${message}`);
  const hasStrayKey = isRecord(sent) && Object.keys(sent).some((key) => !findParameter(verb, key));
  const hint =
    builtIn.startsWith('execute') && hasStrayKey ? ['A command\'s own parameters go inside "arguments".'] : [];
  return { code: 'invalid_arguments', message: [`Invalid input for ${name}:`, ...lines, ...hint].join('\n') };
}

function unwrapExecute(builtIn: BuiltIn, { arguments: input, ...rest }: JsonObject): VerbRequest {
  return { ...(rest as unknown as VerbRequest), input, readOnly: builtIn === 'execute_read' };
}

function withRealNames({ host, surface }: Scope, request: VerbRequest): VerbRequest {
  const entry = host.settings.schemaProfile === 'portable' ? surface.find(request.command) : undefined;
  return entry && 'verb' in entry ? { ...request, input: fromPortableInput(entry.verb, request.input) } : request;
}
