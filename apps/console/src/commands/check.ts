import { createInterface } from 'node:readline';
import type { Explanation } from '@verbport/mcp-server';
import { setupError } from '@verbport/schema-core';
import { jsonOption, policyOptions, type SetupFlags, sourceOptions } from '../config/flags.js';
import { loadSetup } from '../config/setup.js';
import { openSession } from '../session.js';
import { inert, paint } from '../terminal/colour.js';
import { print } from '../terminal/print.js';
import type { CommandDefinition, Invocation } from './definition.js';

const COLOURS = { allow: 'green', ask: 'yellow', refuse: 'red' } as const;

/** The gate's verdict on command lines. */
export const command: CommandDefinition<SetupFlags> = {
  summary: 'Judge command lines as the gate would, and run none',
  operand: { name: 'line', help: 'a command line in quotes (default: each row of stdin)', isOptional: true },
  options: [jsonOption('print one row of JSON for each line'), ...sourceOptions(), ...policyOptions()],
  examples: ["check 'git log -5 | wc -l' -- git", 'check --json < lines.txt'],
  run: check,
};

async function check({ flags, operand, program }: Invocation<SetupFlags>): Promise<number> {
  if (operand === '' && process.stdin.isTTY) {
    throw setupError('usage', `Give a line in quotes, or lines on stdin: verbport ${command.examples[0]}`);
  }
  const connection = (await openSession(await loadSetup(flags, program))).service.connect();
  let isAllAllowed = true;
  for await (const line of operand === '' ? rowsOfStdin() : [operand]) {
    const explanation = await connection.explain({ command: line });
    print(flags.json ? jsonRow(line, explanation) : textRow(line, explanation));
    isAllAllowed &&= explanation.decision === 'allow';
  }
  return isAllAllowed ? 0 : 1;
}

async function* rowsOfStdin(): AsyncGenerator<string> {
  for await (const row of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
    if (row.trim() !== '') yield row.replace(/^\uFEFF/, '');
  }
}

function jsonRow(line: string, { decision, effect, code, message, steps }: Explanation): string {
  return JSON.stringify({ line, decision, effect, code, message, steps });
}

function textRow(line: string, { decision, effect = 'read', rule, message }: Explanation): string {
  const verdict = `${paint(COLOURS[decision], decision.padEnd(7))}${(decision === 'refuse' ? '' : effect).padEnd(12)}`;
  const reason = decision === 'ask' ? rule : message;
  return verdict + inert([line, ...(reason ? [reason] : [])].join('\n').replaceAll('\n', `\n${' '.repeat(7)}`));
}
