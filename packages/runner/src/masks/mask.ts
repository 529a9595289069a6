import { isRecord, type Json, type Outcome, type SecretFinder, type TextRange } from '@verbport/schema-core';
import { createSecretFinder } from './secret-finder.js';

/** What stands for a secret in output. It is one word, so that columns stay where they are. */
export const MASK = '[verbport:masked]';

/** A text with these parts of it masked. */
export function maskRanges(text: string, ranges: readonly TextRange[]): string {
  const kept = ranges.map(([start], index) => text.slice(ranges[index - 1]?.[1] ?? 0, start));
  return [...kept, text.slice(ranges.at(-1)?.[1] ?? 0)].join(MASK);
}

/** A whole text, masked. */
export function maskText(text: string, secrets: SecretFinder): string {
  return maskRanges(text, secrets.find(text));
}

/** Text or JSON from outside a job, with these values and tokens of well-known shapes masked. */
export async function maskSecrets<Value>(value: Value, values: readonly string[]): Promise<Value> {
  return maskJson(value as Json, await createSecretFinder(values)) as Value;
}

/** An outcome with its message or its value masked. */
export function maskOutcome(outcome: Outcome, secrets: SecretFinder): Outcome {
  if (outcome.status !== 'ok') return { ...outcome, message: maskText(outcome.message, secrets) };
  return outcome.value === undefined ? outcome : { ...outcome, value: maskJson(outcome.value, secrets) };
}

// Some shapes need the key beside the value, so all keys and values are searched as one text of `key:value` lines.
function maskJson(value: Json, secrets: SecretFinder): Json {
  let lines = '';
  mapTexts(value, (text, isKey) => {
    lines += text + (isKey ? ':' : '\n');
    return text;
  });
  const left = secrets.find(lines).toReversed();
  if (left.length === 0) return value;
  let start = 0;
  return mapTexts(value, (text) => {
    const end = start + text.length;
    const own: TextRange[] = [];
    for (let range = left.at(-1); range && range[0] < end; range = left.at(-1)) {
      if (range[1] > start) own.push([Math.max(0, range[0] - start), range[1] - start]);
      // It goes on in the next text, as a private key does in a list of lines.
      if (range[1] > end) break;
      left.pop();
    }
    start = end + 1;
    return maskRanges(text, own);
  });
}

/** Changes each key, string and number, in the order in which they are written. */
function mapTexts(value: Json, change: (text: string, isKey?: boolean) => string): Json {
  if (typeof value === 'string' || typeof value === 'number') {
    const changed = change(String(value));
    return changed === String(value) ? value : changed;
  }
  if (Array.isArray(value)) return value.map((element) => mapTexts(element, change));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, one]) => [change(key, true), mapTexts(one as Json, change)]),
  );
}
