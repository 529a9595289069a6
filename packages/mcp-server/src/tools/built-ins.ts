import { toJsonSchema } from '@verbport/schema-core';
import type { Listing, Tool, ToolDeclaration } from './declaration.js';
import { describeTool } from './describe.js';
import { executeReadTool, executeTool } from './execute.js';
import { harnessLoadTool, whoamiTool } from './floor.js';
import { jobTool } from './job.js';
import { searchTool } from './search.js';
import { toolsetsTool } from './toolsets.js';

// In the order of the tool list. A new tool is one declaration, and one line here.
const BUILT_INS = {
  search: searchTool,
  describe: describeTool,
  execute: executeTool,
  execute_read: executeReadTool,
  job: jobTool,
  toolsets: toolsetsTool,
  harness_load: harnessLoadTool,
  whoami: whoamiTool,
};

export type { Tool } from './declaration.js';

type BuiltIn = keyof typeof BUILT_INS;

const NAMES = Object.keys(BUILT_INS) as BuiltIn[];

/** What each built-in tool is called on this server. */
export type BuiltInNames = Readonly<Record<BuiltIn, string>>;

/** The built-in tools' names under a prefix. */
export function builtInNames(prefix?: string): BuiltInNames {
  const start = prefix ? prefix.replace(/_?$/, '_') : '';
  return Object.fromEntries(NAMES.map((name) => [name, start + name])) as BuiltInNames;
}

/** The built-in tool that has this name on this server, if one does. */
export function findBuiltIn(names: BuiltInNames, name: string): ToolDeclaration | undefined {
  const found = NAMES.find((builtIn) => names[builtIn] === name);
  return found && BUILT_INS[found];
}

/** The built-in tools to list. */
export function listBuiltIns(listing: Listing): Tool[] {
  const isListed = (part: Pick<ToolDeclaration, 'isListed'>): boolean => part.isListed?.(listing) ?? true;
  return NAMES.filter((builtIn) => isListed(BUILT_INS[builtIn])).map((builtIn) => {
    const { description, parameters, annotations } = BUILT_INS[builtIn];
    const verb = { path: [builtIn], summary: '', parameters: parameters.filter(isListed) };
    const { additionalProperties: _closed, ...inputSchema } = toJsonSchema(verb);
    return { name: listing.names[builtIn], description: description(listing), inputSchema, annotations };
  });
}
