import { findParameter, isRecord, toJsonSchema } from '@verbport/schema-core';
import type { Entry, VerbView } from '@verbport/surface-policy';
import type { Scope } from '../host.js';
import type { VerbRequest } from '../request.js';
import { IDENTITY, type Tool } from './built-ins.js';
import { toPortableSchema } from './portable.js';

// Some clients cut a description at 2 KB.
const MAX_DESCRIPTION_LENGTH = 1000;

/** A verb as a tool of its own. */
export function directTool(scope: Scope, entry: Entry): Tool {
  const { settings } = scope.host;
  const view = scope.surface.view(entry);
  const { verb, effect, highestEffect } = view;
  const parameters = takesIdentity(scope, view) ? [...verb.parameters, IDENTITY] : verb.parameters;
  const schema = toJsonSchema({ ...verb, parameters });
  // Where the client's prompt is the only one, it must also cover what a parameter could raise the call to.
  const isPromptNeeded =
    settings.confirm === 'client' && (highestEffect === 'destructive' || view.standing.action === 'ask');
  return {
    name: scope.surface.toolName(entry),
    description: (verb.summary || entry.id).slice(0, MAX_DESCRIPTION_LENGTH),
    inputSchema: settings.schemaProfile === 'portable' ? toPortableSchema(schema) : schema,
    annotations: {
      readOnlyHint: highestEffect === 'read',
      destructiveHint: effect === 'destructive' || isPromptNeeded,
    },
  };
}

/** The request that a call of a verb's own tool unwraps to. */
export function unwrapDirect(scope: Scope, name: string, input: unknown): VerbRequest {
  const entry = scope.surface.find(name);
  if ('action' in entry || !isRecord(input) || typeof input.identity !== 'string') return { command: name, input };
  const { identity, ...rest } = input;
  return takesIdentity(scope, scope.surface.view(entry))
    ? { command: name, input: rest, identity }
    : { command: name, input };
}

function takesIdentity({ host }: Scope, { verb, highestEffect }: VerbView): boolean {
  return host.identity.isRequired && highestEffect !== 'read' && !findParameter(verb, IDENTITY.name);
}
