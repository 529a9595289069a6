import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import type { Explanation } from '@verbport/mcp-server';
import { decoderFor } from '@verbport/runner';
import { setupError } from '@verbport/schema-core';
import { Option } from 'commander';
import { jsonOption, policyOptions, type SetupFlags, sourceOptions } from '../config/flags.js';
import { loadSetup } from '../config/setup.js';
import { describeMiss, judgeExamples } from '../examples/judge-examples.js';
import { openSession, type Session } from '../session.js';
import { inert, paint } from '../terminal/colour.js';
import { count } from '../terminal/phrases.js';
import { print } from '../terminal/print.js';
import type { CommandDefinition, Invocation } from './definition.js';

const COLOURS = { allow: 'green', ask: 'yellow', refuse: 'red' } as const;

interface CheckFlags extends SetupFlags {
  readonly examples?: boolean;
}

/** The gate's verdict on command lines. */
export const command: CommandDefinition<CheckFlags> = {
  summary: 'Judge command lines as the gate would, and run none',
  operand: { name: 'line', help: 'a command line in quotes (default: each row of stdin)', isOptional: true },
  options: [
    new Option('--examples', 'judge the "examples" of the config and its packs, and fail on a wrong one'),
    jsonOption('print one row of JSON for each line'),
    ...sourceOptions(),
    ...policyOptions(),
  ],
  examples: ["check 'git log -5 | wc -l' -- git", 'check --json < lines.txt', 'check --examples'],
  run: check,
};

async function check({ flags, operand, program }: Invocation<CheckFlags>): Promise<number> {
  if (flags.examples) {
    if (operand !== '') throw setupError('usage', 'Give either a line or --examples.');
    return checkExamples(await openSession(await loadSetup(flags, program)), flags.json);
  }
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

async function checkExamples(session: Session, isJson = false): Promise<number> {
  const judged = await judgeExamples(session);
  if (judged.length === 0) {
    throw setupError(
      'usage',
      'There are no examples. Add "examples": { "allow": [], "ask": [], "refuse": [] } to the config.',
    );
  }
  const wrong = judged.filter(({ outcome }) => outcome === 'wrong');
  const skipped = judged.filter(({ outcome }) => outcome === 'skipped');
  if (isJson) {
    for (const { line, explanation, ...verdict } of judged) print(jsonRow(line, explanation, verdict));
  } else {
    for (const one of skipped) print(paint('dim', 'skipped ') + inert(describeMiss(one)));
    for (const one of wrong) print(paint('red', 'wrong   ') + inert(describeMiss(one)));
    print(`${count(judged.length - skipped.length, 'example')} judged, ${wrong.length} wrong.`);
  }
  return wrong.length === 0 ? 0 : 1;
}

async function* rowsOfStdin(): AsyncGenerator<string> {
  for await (const row of createInterface({
    input: Readable.from(textOfStdin()),
    crlfDelay: Number.POSITIVE_INFINITY,
  })) {
    if (row.trim() !== '') yield row;
  }
}

async function* textOfStdin(): AsyncGenerator<string> {
  let decoder: ReturnType<typeof decoderFor> | undefined;
  for await (const chunk of process.stdin) {
    decoder ??= decoderFor(chunk);
    yield decoder.decode(chunk, { stream: true });
  }
}

function jsonRow(line: string, { decision, effect, code, message, steps }: Explanation, more?: object): string {
  return JSON.stringify({ line, ...more, decision, effect, code, message, steps });
}

function textRow(line: string, { decision, effect = 'read', rule, message }: Explanation): string {
  const verdict = `${paint(COLOURS[decision], decision.padEnd(7))}${(decision === 'refuse' ? '' : effect).padEnd(12)}`;
  const reason = decision === 'ask' ? rule : message;
  return verdict + inert([line, ...(reason ? [reason] : [])].join('\n').replaceAll('\n', `\n${' '.repeat(7)}`));
}
