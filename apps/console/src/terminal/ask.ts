import type { Readable, Writable } from 'node:stream';
import { confirm, isCancel, multiselect } from '@clack/prompts';
import { inert } from './colour.js';

/** Where a person is asked. Questions go to stderr, so that stdout can be piped. */
export interface Terminal {
  readonly input: Readable;
  readonly output: Writable;
}

/** The terminal, if a person is at one. */
export function findTerminal(): Terminal | undefined {
  return process.stdin.isTTY && process.stderr.isTTY ? { input: process.stdin, output: process.stderr } : undefined;
}

/** Shows a text and asks a question about it. Only a yes is true. */
export async function askYesOrNo(terminal: Terminal, text: string, question: string): Promise<boolean> {
  terminal.output.write(`${inert(text)}\n`);
  return (await confirm({ ...terminal, message: question, initialValue: false })) === true;
}

/** Shows a checklist with nothing ticked, and gives what the person ticked, or nothing at all if they left. */
export async function askWhich(
  terminal: Terminal,
  question: string,
  items: readonly { readonly value: string; readonly hint: string }[],
): Promise<string[] | undefined> {
  const options = items.map(({ value, hint }) => ({ value, label: inert(value), hint: inert(hint) }));
  const answer = await multiselect({ ...terminal, message: question, options, required: false, maxItems: 15 });
  return isCancel(answer) ? undefined : (answer as string[]);
}
