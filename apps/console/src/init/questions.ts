import { setupError } from '@verbport/schema-core';
import { isPersonPresent } from '../terminal/print.js';

/** One line of a checklist. */
export interface ChecklistItem {
  readonly value: string;
  readonly hint: string;
}

/** What a person at the terminal ticks. With no person, or nothing to offer, nothing is ticked. */
export async function offerChecklist(question: string, items: readonly ChecklistItem[]): Promise<string[]> {
  if (items.length === 0 || !isPersonPresent()) return [];
  const ticked = await (await import('../terminal/ask.js')).askWhich(question, items);
  if (ticked) return ticked;
  throw setupError('cancelled', 'The checklist was left, so nothing was written.');
}
