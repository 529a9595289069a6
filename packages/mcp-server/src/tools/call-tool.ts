import { findParameter, isRecord, parseInput } from '@verbport/schema-core';
import { beginRecord } from '../audit/call-record.js';
import { findExcess } from '../call/input-size.js';
import { maskAnswer } from '../call/masks.js';
import type { Client, Host } from '../host.js';
import type { Question, RequestContext } from '../request.js';
import { refusalResult, type ToolResult, withObjectStructure } from '../result.js';
import { findBuiltIn } from './built-ins.js';
import { withoutClientKeys } from './client-keys.js';
import type { ToolAnswer, ToolCall, ToolDeclaration } from './declaration.js';
import { callDirectTool } from './direct-tools.js';

const MOST_FAULTS = 20;

/** A tool's name and its input, as they were sent. */
export interface SentCall {
  readonly name: string;
  readonly input: unknown;
}

/** Answers one `tools/call`, of a built-in tool or of a verb's own, whether or not that is listed. */
export async function callTool(
  host: Host,
  client: Client,
  sent: SentCall,
  context: RequestContext,
): Promise<ToolResult | Question> {
  const answer = await answerCall(host, client, sent, context);
  if (!('content' in answer)) return answer;
  const isRefusal = answer._meta['verbport/result'].status === 'refused';
  const result = isRefusal ? { ...answer, content: await maskAnswer(host, answer.content) } : answer;
  return context.parsesText ? withObjectStructure(result) : result;
}

async function answerCall(
  host: Host,
  client: Client,
  sent: SentCall,
  context: RequestContext,
): Promise<ToolResult | Question> {
  const call = { host, client, context, deadline: performance.now() + host.answerWithinSeconds * 1000 };
  const tool = findBuiltIn(host.toolNames, sent.name);
  const answer = await (tool ? callBuiltIn(tool, sent, call) : (findExcess(sent.input) ?? callDirectTool(sent, call)));
  if (!('code' in answer)) return answer;

  // A call that got as far as `callVerb` was recorded there.
  if (!tool || tool.runsVerbs) {
    const named = tool && isRecord(sent.input) ? sent.input.command : undefined;
    const command = typeof named === 'string' ? named : sent.name;
    beginRecord({ ...call, ...(await host.served(0)) }, { command }).end({ status: 'refused', ...answer });
  }
  return refusalResult(answer);
}

function callBuiltIn(
  { parameters, run, runsVerbs }: ToolDeclaration,
  { name, input: sent }: SentCall,
  call: ToolCall,
): ToolAnswer | Promise<ToolAnswer> {
  const verb = { path: [name], summary: '', parameters };
  const input = parameters.length === 0 ? {} : withoutClientKeys(verb, sent);
  const excess = findExcess(input);
  if (excess) return excess;
  const parsed = parseInput(verb, input);
  // The parameters are what give the input its type.
  if (parsed.ok) return run(parsed.input as never, call);

  const faults = parsed.faults.slice(0, MOST_FAULTS).map(({ message }) => `- ${message}`);
  const hasStrayKey = isRecord(input) && Object.keys(input).some((key) => !findParameter(verb, key));
  const hint = runsVerbs && hasStrayKey ? ['A command\'s own parameters go inside "arguments".'] : [];
  return { code: 'invalid_arguments', message: [`Invalid input for ${name}:`, ...faults, ...hint].join('\n') };
}
