import type { ToolParameter } from './declaration.js';

/** The verb that a tool acts on. */
export const COMMAND: ToolParameter = { name: 'command', type: 'string', required: true };

/** The parts of a JSON result to return. */
export const FIELDS: ToolParameter = {
  name: 'fields',
  type: 'string',
  multiple: true,
  help: 'Dotted JSON fields to return',
  isListed: ({ givesJson }) => givesJson,
};

/** The label that a caller expects, on each tool that can make a change. */
export const IDENTITY: ToolParameter = {
  name: 'identity',
  type: 'string',
  help: 'The active_profile that you expect',
  isListed: ({ host }) => host.identity.isRequired,
};
