import type { JsonObject, Parameter } from '@verbport/schema-core';
import { type Client, type Host, type Scope, scopeOf } from '../host.js';
import type { Question, RequestContext } from '../request.js';
import type { Refused, ToolResult } from '../result.js';
import type { BuiltInNames } from './built-ins.js';

/** A tool, as `tools/list` gives it. */
export type Tool = {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: { readonly type: 'object' } & JsonObject;
  readonly annotations: {
    readonly readOnlyHint?: boolean;
    readonly destructiveHint?: boolean;
    readonly idempotentHint?: boolean;
    readonly openWorldHint?: boolean;
  };
};

/** What this server offers. It decides which optional tools and parameters are worth their tokens. */
export interface Listing {
  readonly host: Host;
  readonly names: BuiltInNames;
  readonly hasReadVerb: boolean;
  readonly givesJson: boolean;
}

/** A parameter of a built-in tool. One that is not listed is still accepted. */
export interface ToolParameter extends Parameter {
  readonly isListed?: (listing: Listing) => boolean;
}

/** One `tools/call`, without its input. */
export interface ToolCall {
  readonly host: Host;
  readonly client: Client;
  readonly context: RequestContext;
  /** When the answer is due, on the clock of `performance.now()`. */
  readonly deadline: number;
}

/** A result, a question for a person, or the reason why nothing was run. */
export type ToolAnswer = ToolResult | Question | Refused;

/** All that there is to a built-in tool. `Input` is what its parameters parse to. */
export interface ToolDeclaration<Input = never> {
  /** Every word of it is paid for in each conversation. */
  readonly description: (listing: Listing) => string;
  /** With none, the input is ignored, so that the tool cannot fail. */
  readonly parameters: readonly ToolParameter[];
  readonly annotations: Tool['annotations'];
  /** A tool that is not listed still answers. */
  readonly isListed?: (listing: Listing) => boolean;
  /** Its `command` is a verb to run, so its refusals go to the audit log. */
  readonly runsVerbs?: boolean;
  readonly run: (input: Input, call: ToolCall) => ToolAnswer | Promise<ToolAnswer>;
}

/** Makes a `run` that first waits for the sources, and refuses the call if they are not ready in time. */
export function whenServed<Input>(
  run: (scope: Scope, input: Input, call: ToolCall) => ToolAnswer | Promise<ToolAnswer>,
): (input: Input, call: ToolCall) => Promise<ToolAnswer> {
  return async (input, call) => {
    const { host, client } = call;
    const served = await host.served(host.answerWithinSeconds);
    return 'code' in served ? served : run(scopeOf(host, client, served), input, call);
  };
}
