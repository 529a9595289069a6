import type { Entry } from '../entry.js';
import { indexRules } from './rule-index.js';
import { parseSelector } from './selector.js';

/** The test of whether any of these selectors names a verb. A selector with a flag names none. */
export function selectVerbs(selectors: readonly string[]): (entry: Entry) => boolean {
  const index = indexRules(selectors.map((text) => ({ selector: parseSelector('', text) })));
  return (entry) => index.onVerb(entry).length > 0;
}
