import type { RunResult } from '@verbport/schema-core';
import type { Page } from '../page/page.js';
import { isHelp, readPage } from '../page/read-page.js';
import { type Answer, answerOf } from './asker.js';

/** A command's help, or the reason that there is none, with whatever it printed instead. */
export type Fetched = { readonly page: Page } | { readonly problem: string; readonly printed?: string };

const ABSOLUTE_PATH = /(?<![\w.])\/[\w.-]+\/[^\s"':]*/g;

/** Finds the help in an answer, on whichever stream it came. */
export function pageOf(answer: Answer, path: readonly string[], isIndex = false): Fetched {
  if ('problem' in answer) return answer;
  const pages = answer.texts.map((text) => readPage(text, path, isIndex)).filter(isHelp);
  const [first] = pages;
  // Some programs print their usage line on stderr and the rest on stdout.
  if (first)
    return { page: pages.length > 1 ? readPage(answer.texts.toReversed().join('\n\n'), path, isIndex) : first };
  const printed = answer.texts.join('\n');
  // A crash names its cause after a stack trace, or between its lines.
  const line = /^[\w.]*(?:Error|Exception)\b.*/m.exec(printed)?.[0] ?? printed.trim().split('\n', 1)[0] ?? '';
  const quoted = JSON.stringify(line.replace(ABSOLUTE_PATH, '…').slice(0, 120));
  return { problem: line === '' ? 'it printed nothing' : `it printed no help, only ${quoted}`, printed };
}

/** Whether a run printed help. A program that did not may have ignored its arguments and done its work. */
export function printsHelp(result: RunResult): boolean {
  return 'page' in pageOf(answerOf(result), []);
}
