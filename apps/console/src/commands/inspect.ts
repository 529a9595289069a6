import { jsonOption, policyOptions, type SetupFlags, sourceOptions } from '../config/flags.js';
import { loadSetup } from '../config/setup.js';
import { toSavedForm } from '../inspect/saved-form.js';
import { renderTree } from '../inspect/tree.js';
import { openSession } from '../session.js';
import { print, printJson } from '../terminal/print.js';
import type { CommandDefinition, Invocation } from './definition.js';

/** Shows what was read, and what the policy makes of it. */
export const command: CommandDefinition<SetupFlags> = {
  summary: 'Show every verb, with its effect and what the policy decides',
  options: [jsonOption('print the catalog, to save, edit, serve or compare'), ...sourceOptions(), ...policyOptions()],
  examples: ['inspect -- git', 'inspect --example --persona auditor', 'inspect --json -- git > git.catalog.json'],
  run: inspect,
};

async function inspect({ flags, program }: Invocation<SetupFlags>): Promise<number> {
  const { sources, surface } = await openSession(await loadSetup(flags, program));
  if (flags.json) printJson(toSavedForm(sources));
  else print(renderTree(sources, surface, process.stdout.columns || undefined));
  return 0;
}
