import { oneLine } from '@verbport/schema-core';
import type { FigArgument } from './spec-view.js';

const MAX_LENGTH = 240;
const MAX_HINTS = 12;

/** The first sentence of a description, which in a generated spec can run to pages. */
export function firstSentence(description: string): string {
  const line = oneLine(description.slice(0, MAX_LENGTH * 2));
  const sentence = /^.{20,}?(?<!\be\.g|\bi\.e|\bvs)(?=\. [A-Z])/.exec(line)?.[0] ?? line;
  return sentence.length > MAX_LENGTH ? `${sentence.slice(0, MAX_LENGTH).replace(/ \S*$/, '')}…` : sentence;
}

/** A parameter's help. Suggestions are only hints, since a spec cannot say that its list is complete. */
export function helpOf(description: string, argument?: FigArgument): string {
  const suggested = (argument?.suggestions ?? []).flatMap((one) =>
    typeof one === 'string' ? one : one.hidden ? [] : one.name,
  );
  const hints = suggested.filter((hint) => !hint.startsWith('-')).slice(0, MAX_HINTS);
  const sentence = firstSentence(description || (argument?.description ?? ''));
  return hints.length > 0 ? oneLine(`${sentence} (such as ${hints.join(', ')})`) : sentence;
}
