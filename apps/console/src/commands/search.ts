import { Option } from 'commander';
import { jsonOption, policyOptions, type SetupFlags, sourceOptions, wholeNumber } from '../config/flags.js';
import { loadSetup } from '../config/setup.js';
import { openSession } from '../session.js';
import type { CommandDefinition, Invocation } from './definition.js';
import { printResult } from './tool-result.js';

interface SearchFlags extends SetupFlags {
  readonly limit?: number;
  readonly cursor?: string;
}

/** The `search` tool, from a terminal. */
export const command: CommandDefinition<SearchFlags> = {
  summary: 'Find verbs as an agent does',
  operand: { name: 'query', help: 'what you want to do, in plain words; "" lists every permitted verb' },
  options: [
    new Option('--limit <count>', 'how many to show').argParser(wholeNumber(1, 100)),
    new Option('--cursor <cursor>', 'go on from an earlier page'),
    jsonOption(),
    ...sourceOptions(),
    ...policyOptions(),
  ],
  examples: ['search undo last commit -- git', 'search unpaid invoices --example'],
  run: search,
};

async function search({ flags, operand: query, program }: Invocation<SearchFlags>): Promise<number> {
  const { service } = await openSession(await loadSetup(flags, program));
  const { callTool, toolNames } = service.connect();
  const { limit = null, cursor = null } = flags;
  return printResult(await callTool(toolNames.search, { query, limit, cursor }), flags.json);
}
