// Round numbers on purpose: finer ones fit the programs that they were tuned on, and no others.

/** What one occurrence of a word counts for, by where it stands. */
export const FIELD = { name: 4, summary: 1, parameter: 0.4 } as const;

/** BM25's `k1` (how soon repeats stop counting) and `b` (how much a long text is discounted). */
export const BM25 = { saturation: 1, lengthDiscount: 0.5 } as const;

/** How sure it is that a word of the query means a term other than its own. */
export const STRENGTH = { slip: 0.8, synonym: 0.5, guess: 0.5 } as const;

/** What counts for less: a word in brackets or in a flag, a source's name as a word, and a verb of another source. */
export const EMPHASIS = { aside: 0.5, source: 0.5, otherSource: 0.5 } as const;

/** Additions to a score, in units of the weight of a word that only one verb has. */
export const BONUS = {
  /** The query holds every word of a name. */
  name: 0.4,
  /** For each word of that name that it does not hold. */
  unaskedWord: -0.08,
  /** Its first word is the verb's action. */
  action: 0.2,
  /** It holds every word of the summary. */
  summary: 0.2,
  /** For each pair of neighbouring words that it shares with the summary. */
  phrase: 0.06,
  /** It and one parameter have the same words; and again if it spells out a parameter's flag. */
  parameter: 0.4,
} as const;
