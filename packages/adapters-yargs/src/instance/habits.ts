import type { Loan } from './loan.js';

/** The ways in which releases of yargs' parser differ. */
export interface Habits {
  /** It takes the quotes off a value that is a token of its own. Every release may do so after `=`. */
  readonly stripsQuotes: boolean;
  /** It takes `--key=a---` for a positional. */
  readonly tripsOnDashes: boolean;
  /** It adds a repeated 1 to the value before it. */
  readonly addsOne: boolean;
}

/** Asks the parser itself, since a bundle names no version and one release of yargs admits several of its parser. */
export function findHabits(loan: Loan): Habits {
  const parsed = loan.tryParse(['--quoted', '"a"', '--dashes=a---', '--sum=5', '--sum=1']);
  return { stripsQuotes: parsed.quoted === 'a', tripsOnDashes: parsed.dashes !== 'a---', addsOne: parsed.sum === 6 };
}
