import { confirm, isCancel, multiselect } from '@clack/prompts';
import { inert } from './colour.js';
import { endSignal } from './ending.js';
import { tell } from './print.js';

/** Questions go to stderr, so that stdout can be piped. */
export const TERMINAL = { output: process.stderr, signal: endSignal };

/** Shows a text and asks a question about it. Only a yes is true. */
export async function askYesOrNo(text: string, question: string): Promise<boolean> {
  tell(inert(text));
  return (await confirm({ ...TERMINAL, message: question, initialValue: false })) === true;
}

/** Shows a checklist with nothing ticked, and gives what the person ticked, or `undefined` if they left. */
export async function askWhich(
  question: string,
  items: readonly { readonly value: string; readonly hint: string }[],
): Promise<string[] | undefined> {
  const options = items.map(({ value, hint }) => ({ value, label: inert(value), hint: inert(hint) }));
  const answer = await multiselect({ ...TERMINAL, message: question, options, required: false, maxItems: 15 });
  return isCancel(answer) ? undefined : (answer as string[]);
}
