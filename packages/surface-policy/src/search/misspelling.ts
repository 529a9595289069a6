import { STRENGTH } from './weights.js';

const MAX_ENDING = 3;

/** How likely it is that an unknown word was meant as a known one: one edit from four letters on, two from nine. */
export function likeness(typed: string, word: string): number {
  if (/\d/.test(typed)) return typed === numeronymOf(word) ? STRENGTH.slip : 0;
  if (typed.length < 4) return 0;
  if (Math.abs(typed.length - word.length) > MAX_ENDING) return startsCompound(typed, word) ? STRENGTH.guess : 0;
  if (isWithinEdits(typed, word, 1)) return isOneLetterReplaced(typed, word) ? STRENGTH.guess : STRENGTH.slip;
  const isClose = (typed.length >= 9 && isWithinEdits(typed, word, 2)) || differsInEnding(typed, word);
  return isClose ? STRENGTH.guess : 0;
}

// As `i18n` stands for `internationalization`.
function numeronymOf(word: string): string {
  return `${word.at(0)}${word.length - 2}${word.at(-1)}`;
}

// As `Rechnung` does in `Rechnungsübersicht`.
function startsCompound(typed: string, word: string): boolean {
  return typed.length >= 6 && word.startsWith(typed);
}

// One changed letter often gives another real word, so it is a weaker sign of a typo than a lost, extra or swapped one.
function isOneLetterReplaced(a: string, b: string): boolean {
  const next = sharedStart(a, b) + 1;
  return a.length === b.length && a.slice(next) === b.slice(next);
}

// In a language that is not stemmed, the forms of one word differ only at the end.
function differsInEnding(typed: string, word: string): boolean {
  const shared = sharedStart(typed, word);
  return shared >= 5 && Math.max(typed.length, word.length) - shared <= MAX_ENDING;
}

function isWithinEdits(a: string, b: string, edits: number): boolean {
  if (edits === 0 || Math.abs(a.length - b.length) > edits) return a === b;
  const at = sharedStart(a, b);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at];
  const skipping = (fromA: number, fromB: number): boolean =>
    isWithinEdits(a.slice(at + fromA), b.slice(at + fromB), edits - 1);
  return skipping(1, 1) || skipping(1, 0) || skipping(0, 1) || (isSwap && skipping(2, 2));
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
