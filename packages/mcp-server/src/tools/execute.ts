import { callVerb } from '../call/call-verb.js';
import type { Scope } from '../host.js';
import type { VerbRequest } from '../request.js';
import { type ToolDeclaration, type ToolParameter, whenServed } from './declaration.js';
import { withRealNames } from './portable.js';
import { COMMAND, FIELDS, IDENTITY } from './shared-parameters.js';

type ExecuteInput = Omit<VerbRequest, 'input' | 'readOnly'> & { readonly arguments?: unknown };

const PARAMETERS: readonly ToolParameter[] = [
  COMMAND,
  // Either may hold a secret, so a refusal must not quote it.
  { name: 'arguments', type: 'object', secret: true },
  { name: 'stdin', type: 'string', secret: true },
  { name: 'cwd', type: 'string' },
  FIELDS,
];

/** Runs any permitted verb. */
export const executeTool: ToolDeclaration<ExecuteInput> = {
  description: ({ host, names }) =>
    `Run ${host.name}: type a command line (| and && work), or a ${names.search} id with arguments.`,
  parameters: [...PARAMETERS, IDENTITY],
  annotations: { readOnlyHint: false, destructiveHint: true },
  runsVerbs: true,
  run: whenServed((scope, input, { context, deadline }) =>
    callVerb(scope, toRequest(scope, input, false), context, deadline),
  ),
};

/** Runs reads alone, so that a client can let it through without a prompt. */
export const executeReadTool: ToolDeclaration<ExecuteInput> = {
  description: () => 'The same, for reads.',
  parameters: [...PARAMETERS, { ...IDENTITY, isListed: () => false }],
  annotations: { readOnlyHint: true },
  isListed: ({ hasReadVerb }) => hasReadVerb,
  runsVerbs: true,
  run: whenServed((scope, input, { context, deadline }) =>
    callVerb(scope, toRequest(scope, input, true), context, deadline),
  ),
};

function toRequest(scope: Scope, { arguments: input, ...rest }: ExecuteInput, readOnly: boolean): VerbRequest {
  return withRealNames(scope, { ...rest, input, readOnly });
}
