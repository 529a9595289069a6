import type { Parameter, Reject, Slot } from '@verbport/schema-core';

/** A parameter before it has its final name, with the way to write it. */
export interface SpecDraft {
  readonly parameter: Parameter;
  readonly slot: Omit<Slot, 'parameter'>;
  /** `open` is an option that could take the next token as its own. */
  readonly place: 'before-path' | 'option' | 'positional' | 'open';
  /** Its value is a token of its own, so the program could take it for something else. Of a list, maybe only the first. */
  readonly standsAlone: boolean | 'first';
}

/** A spec does not say whether the program honours `--`, so no lone value may look like an option. */
export const LEADING_DASH: Reject = {
  pattern: '^-',
  reason: 'it starts with a dash, so it could be read as an option',
};

/** Refuses the words that mean something to a command. Some parsers accept the start of one, so that counts too. */
export function reservedWords(words: readonly string[]): Reject[] {
  const starts = words.flatMap((word) => [...word].map((_, index, letters) => letters.slice(0, index + 1).join('')));
  const equals = [...new Set(starts)].filter((start) => !start.startsWith('-'));
  return equals.length > 0
    ? [{ equals, reason: 'it could be read as a subcommand or keyword, or as short for one' }]
    : [];
}
