const CLOSERS: Readonly<Record<string, string>> = { '[': ']', '(': ')', '{': '}', '<': '>' };

/** Splits text at each match of a sticky pattern that stands outside all brackets. */
export function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  const pieces: string[] = [];
  let start = 0;
  for (let index = 0; index < text.length; ) {
    separator.lastIndex = index;
    const found = separator.exec(text)?.[0];
    if (found) {
      pieces.push(text.slice(start, index));
      index += found.length;
      start = index;
    } else index = closerOf(text, index) + 1;
  }
  return [...pieces, text.slice(start)].filter((piece) => piece !== '');
}

/** The words of a text. Whatever stands in brackets is part of one word. */
export function wordsOf(text: string): string[] {
  return splitOutsideBrackets(text, /\s+/y);
}

/** The inside of a word that one pair of these brackets encloses whole. */
export function insideOf(word: string, openers: string): string | undefined {
  const isEnclosed = word.length > 1 && openers.includes(word.charAt(0)) && closerOf(word, 0) === word.length - 1;
  return isEnclosed ? word.slice(1, -1) : undefined;
}

// Anything but an opening bracket that is closed later counts as its own closer.
function closerOf(text: string, start: number): number {
  const opener = text.charAt(start);
  const closer = CLOSERS[opener];
  if (closer === undefined) return start;
  let depth = 0;
  for (let index = start; index < text.length; index++) {
    if (text[index] === opener) depth++;
    else if (text[index] === closer && --depth === 0) return index;
  }
  return start;
}
