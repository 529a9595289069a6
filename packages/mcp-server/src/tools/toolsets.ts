import { nearest } from '@verbport/schema-core';
import type { Surface } from '@verbport/surface-policy';
import type { Scope } from '../host.js';
import { toResult } from '../result.js';
import { type ToolAnswer, type ToolDeclaration, whenServed } from './declaration.js';
import { escapeHidden } from './escape-hidden.js';

/** Some clients take no more than 100 tools, and 8 are built in. */
export const MAX_DIRECT_TOOLS = 92;
const MOST_LISTED = 500;

/** The input of `toolsets`. */
export interface ToolsetsInput {
  readonly action: 'list' | 'activate' | 'deactivate';
  readonly name?: string;
}

/** Changes what is listed, never what is permitted. */
export const toolsetsTool: ToolDeclaration<ToolsetsInput> = {
  description: () => 'Add command groups as tools.',
  parameters: [
    { name: 'action', type: 'string', required: true, choices: ['list', 'activate', 'deactivate'] },
    { name: 'name', type: 'string' },
  ],
  annotations: { readOnlyHint: true },
  run: whenServed(changeToolsets),
};

function changeToolsets(scope: Scope, { action, name = '' }: ToolsetsInput): ToolAnswer {
  const { surface, client, host } = scope;
  const always = `Every command can be run through ${host.toolNames.execute} as it is.`;
  const fixed = `This protocol revision allows one tool list for all, so toolsets are chosen at start-up (the setting "activeToolsets"). ${always}`;
  if (action === 'list') return toResult([listToolsets(scope), ...(client.onToolsChanged ? [] : [fixed])].join('\n'));
  const members = surface.toolsets().get(name);
  if (!members?.length) return { code: 'invalid_arguments', message: unknownToolset(surface, name) };
  if (!client.onToolsChanged) return { code: 'fixed_toolsets', message: fixed };
  if (surface.mode === 'full') return toResult('Every command is already a tool on the full surface.');

  const active = client.activeToolsets;
  const count = surface.advertised([...active, name]).length;
  if (action === 'activate' && count > MAX_DIRECT_TOOLS) {
    const message = `That would list ${count} commands as tools, over the cap of ${MAX_DIRECT_TOOLS}. ${always}`;
    return { code: 'too_large', message };
  }
  const before = active.size;
  if (action === 'activate') active.add(name);
  else active.delete(name);
  if (active.size !== before) client.onToolsChanged();
  if (action === 'deactivate') return toResult(`"${name}" is not active.`);
  return toResult(`"${name}" is active: ${members.map(surface.toolName).join(', ')}. ${always}`);
}

/** Says that a toolset does not exist, and what does. */
export function unknownToolset(surface: Surface, name: string): string {
  const known = [...surface.toolsets()].filter(([, members]) => members.length > 0).map(([one]) => one);
  const close = nearest(name, known);
  const advice = close ? `Did you mean "${close}"?` : `The known ones are: ${known.slice(0, 30).join(', ')}.`;
  return `Unknown toolset ${JSON.stringify(name)}. ${advice}`;
}

function listToolsets({ surface, client }: Scope): string {
  const lines = [...surface.toolsets()]
    .filter(([, members]) => members.length > 0)
    .map(
      ([name, { length }]) =>
        `${escapeHidden(name)}: ${length} command${length === 1 ? '' : 's'}${client.activeToolsets.has(name) ? ', active' : ''}`,
    );
  const more = lines.length > MOST_LISTED ? [`And ${lines.length - MOST_LISTED} more.`] : [];
  return lines.length === 0 ? 'There are no toolsets.' : [...lines.slice(0, MOST_LISTED), ...more].join('\n');
}
