import { toJsonSchema } from '@verbport/schema-core';
import type { Entry, Surface } from '@verbport/surface-policy';
import { Option } from 'commander';
import { jsonOption, policyOptions, type SetupFlags, sourceOptions } from '../config/flags.js';
import { loadSetup } from '../config/setup.js';
import { openSession } from '../session.js';
import type { CommandDefinition, Invocation } from './definition.js';
import { printResult } from './tool-result.js';

interface DescribeFlags extends SetupFlags {
  readonly query?: string;
}

/** The `describe` tool, from a terminal. */
export const command: CommandDefinition<DescribeFlags> = {
  summary: "Show one verb's parameters and effect as an agent sees them",
  operand: { name: 'id', help: "the verb's id, alias or tool name" },
  options: [
    new Option('--query <words>', 'the parameters that match these words, or "*" for all'),
    jsonOption('print JSON, with its JSON Schema'),
    ...sourceOptions(),
    ...policyOptions(),
  ],
  examples: [
    'describe git commit -- git',
    'describe git log --query author -- git',
    'describe invoice create --example --json',
  ],
  run: describe,
};

async function describe({ flags, operand, program }: Invocation<DescribeFlags>): Promise<number> {
  const { service, surface } = await openSession(await loadSetup(flags, program));
  const { callTool, toolNames } = service.connect();
  const result = await callTool(toolNames.describe, { command: operand, query: flags.query });
  const entry = surface.find(operand);
  return printResult(result, flags.json, 'verb' in entry && !result.isError ? factsOf(entry, surface) : {});
}

function factsOf(entry: Entry, surface: Surface): object {
  const { verb, effect } = surface.view(entry);
  const { summary, aliases = [] } = verb;
  const inputSchema = toJsonSchema(verb);
  return { command: entry.id, toolName: surface.toolName(entry), summary, aliases, effect, inputSchema };
}
