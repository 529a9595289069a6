import { findParameter, isRecord, toJsonSchema } from '@verbport/schema-core';
import type { Entry, VerbView } from '@verbport/surface-policy';
import { callVerb } from '../call/call-verb.js';
import type { Scope } from '../host.js';
import type { VerbRequest } from '../request.js';
import type { SentCall } from './call-tool.js';
import { withoutClientKeys } from './client-keys.js';
import { type Tool, whenServed } from './declaration.js';
import { escapeDescriptions, escapeHidden } from './escape-hidden.js';
import { toPortableSchema, withRealNames } from './portable.js';
import { IDENTITY } from './shared-parameters.js';

// Some clients cut a description at 2 KB.
const MAX_DESCRIPTION_LENGTH = 1000;

/** A verb as a tool of its own. */
export function directTool(scope: Scope, entry: Entry): Tool {
  const { settings } = scope.host;
  const view = scope.surface.view(entry);
  const { verb, effect, highestEffect } = view;
  const parameters = takesIdentity(scope, view) ? [...verb.parameters, IDENTITY] : verb.parameters;
  const schema = escapeDescriptions(toJsonSchema({ ...verb, parameters }));
  // Where the client's prompt is the only one, it must also cover what a parameter could raise the call to.
  const isPromptNeeded =
    settings.confirm === 'client' && (highestEffect === 'destructive' || view.standing.action === 'ask');
  return {
    name: scope.surface.toolName(entry),
    description: escapeHidden(verb.summary || entry.id).slice(0, MAX_DESCRIPTION_LENGTH),
    inputSchema: settings.schemaProfile === 'portable' ? toPortableSchema(schema) : schema,
    annotations: {
      readOnlyHint: highestEffect === 'read',
      destructiveHint: effect === 'destructive' || isPromptNeeded,
    },
  };
}

/** Calls a verb by its tool's name. A name that is no verb's is refused here, and never read as a command line. */
export const callDirectTool = whenServed<SentCall>((scope, { name, input }, { context, deadline }) => {
  const entry = scope.surface.find(name);
  if ('action' in entry) return entry;
  const request = toRequest(scope, entry, withoutClientKeys(entry.verb, input));
  return callVerb(scope, withRealNames(scope, { ...request, command: name }), context, deadline);
});

function toRequest(scope: Scope, entry: Entry, input: unknown): Omit<VerbRequest, 'command'> {
  if (!isRecord(input) || typeof input.identity !== 'string') return { input };
  const { identity, ...rest } = input;
  return takesIdentity(scope, scope.surface.view(entry)) ? { input: rest, identity } : { input };
}

function takesIdentity({ host }: Scope, { verb, highestEffect }: VerbView): boolean {
  return host.identity.isRequired && highestEffect !== 'read' && !findParameter(verb, IDENTITY.name);
}
