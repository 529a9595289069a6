import type { Explanation } from '@verbport/mcp-server';
import { inert } from '../terminal/colour.js';

/** What a call would do, as a person reads it. */
export function renderExplanation(explanation: Explanation): string {
  const { command, argv, commandLine, input, effect, decision, code, rule, sandbox, preview, message } = explanation;
  const rows = {
    verb: command,
    argv: argv && JSON.stringify(argv),
    shell: commandLine,
    input: !argv && input ? JSON.stringify(input) : undefined,
    effect,
    decision: code ? `${decision} (${code})` : decision,
    rule,
    sandbox,
    preview: preview?.replaceAll('\n', `\n${' '.repeat(10)}`),
  };
  const lines = Object.entries(rows).flatMap(([label, value]) => (value ? `${`${label}:`.padEnd(10)}${value}` : []));
  return inert([...lines, ...(message ? [message] : [])].join('\n'));
}
