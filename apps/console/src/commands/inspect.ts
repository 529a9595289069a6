import { Option } from 'commander';
import { jsonOption, policyOptions, type SetupFlags, sourceOptions } from '../config/flags.js';
import { loadSetup } from '../config/setup.js';
import { guardAdvice } from '../inspect/guard-advice.js';
import { sandboxText } from '../inspect/sandbox-text.js';
import { toSavedForm } from '../inspect/saved-form.js';
import { renderTree } from '../inspect/tree.js';
import { openSession } from '../session.js';
import { inert } from '../terminal/colour.js';
import { print, printJson } from '../terminal/print.js';
import type { CommandDefinition, Invocation } from './definition.js';

interface InspectFlags extends SetupFlags {
  readonly html?: string | true;
}

/** Shows what was read, and what the policy makes of it. */
export const command: CommandDefinition<InspectFlags> = {
  summary: 'Show every verb, with its effect and what the policy decides',
  options: [
    jsonOption('print the catalog, to save, edit, serve or compare'),
    new Option('--html [file]', 'write one page on who may run what, to stdout or a file').conflicts('json'),
    ...sourceOptions(),
    ...policyOptions(),
  ],
  examples: [
    'inspect -- git',
    'inspect --example --persona auditor',
    'inspect --json -- git > git.catalog.json',
    'inspect --html access.html',
  ],
  run: inspect,
};

async function inspect({ flags, program }: Invocation<InspectFlags>): Promise<number> {
  const setup = await loadSetup(flags, program);
  const session = await openSession(setup);
  const { sources, surface } = session;
  if (flags.html) await (await import('../report/write-report.js')).writeReport(session, setup.folder, flags.html);
  else if (flags.json) printJson(toSavedForm(sources));
  else {
    const sandboxes = session.service.describeSandboxes().map((sandbox) => inert(sandboxText(sandbox)));
    const tree = renderTree(sources, surface, process.stdout.columns || undefined);
    print([tree, ...sandboxes, guardAdvice(setup) ?? []].flat().join('\n\n'));
  }
  return 0;
}
