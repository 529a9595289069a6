import { isRecord, type Json, type Outcome, type SecretFinder, type TextRange } from '@verbport/schema-core';

/** What stands for a secret in output. It is one word, so that columns stay where they are. */
export const MASK = '[verbport:masked]';

/** No shape can be told from the start of a token, so a last word of this length is held back. */
const OPEN_WORD_CHARACTERS = 12;

/** A text with these parts of it masked. */
export function maskRanges(text: string, ranges: readonly TextRange[]): string {
  const kept = ranges.map(([start], index) => text.slice(ranges[index - 1]?.[1] ?? 0, start));
  return [...kept, text.slice(ranges.at(-1)?.[1] ?? 0)].join(MASK);
}

/** A whole text, masked. */
export function maskText(text: string, secrets: SecretFinder): string {
  return maskRanges(text, secrets.find(text));
}

/** A text that may go on, masked, and without an end that could be the start of a secret. */
export function maskUnfinished(text: string, secrets: SecretFinder): string {
  const masked = maskText(text, secrets).trimEnd();
  if (masked.endsWith(MASK)) return masked;
  let wordStart = masked.length;
  while (/\S/.test(masked.charAt(wordStart - 1))) wordStart--;
  const starts = secrets.spellings.map((spelling) => startOfOpen(masked, spelling));
  const end = Math.min(masked.length - wordStart >= OPEN_WORD_CHARACTERS ? wordStart : masked.length, ...starts);
  return end < masked.length ? `${masked.slice(0, end)}…` : masked;
}

/** An outcome with its message or its value masked. */
export function maskOutcome(outcome: Outcome, secrets: SecretFinder): Outcome {
  if (outcome.status !== 'ok') return { ...outcome, message: maskText(outcome.message, secrets) };
  const { value } = outcome;
  if (value === undefined) return outcome;
  const text = JSON.stringify(value);
  // Some shapes need the key beside the value, so they are sought in the whole, and then masked wherever they are.
  const found = [...new Set(secrets.find(text).map(([start, end]) => text.slice(start, end)))];
  return found.length === 0 ? outcome : { ...outcome, value: maskJson(value, found, secrets) };
}

function maskJson(value: Json, found: readonly string[], secrets: SecretFinder): Json {
  const mask = (text: string): string =>
    found.reduce((rest, one) => rest.replaceAll(one, MASK), maskText(text, secrets));
  if (typeof value === 'string') return mask(value);
  if (typeof value === 'number') return found.some((one) => String(value).includes(one)) ? MASK : value;
  if (Array.isArray(value)) return value.map((element) => maskJson(element, found, secrets));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, one]) => [mask(key), maskJson(one as Json, found, secrets)]),
  );
}

/** Where the text's end begins to spell this, or the text's length if it does not. */
function startOfOpen(text: string, spelling: string): number {
  const opening = spelling.slice(0, 2);
  let at = text.indexOf(opening, text.length - spelling.length);
  while (at >= 0 && !spelling.startsWith(text.slice(at))) at = text.indexOf(opening, at + 1);
  return at < 0 ? text.length : at;
}
