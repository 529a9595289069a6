import type { Parameter, Reject, Slot } from '@verbport/schema-core';

/** A parameter that has no final name yet, with the way in which it is written. */
export interface HelpDraft extends Parameter {
  readonly slot: Omit<Slot, 'parameter'>;
  /** How many words of the path come before it. Absent means all of them. */
  readonly depth?: number;
  readonly isAfterSeparator?: boolean;
  /** The parser may take whatever follows this option as more of its value. */
  readonly mayTakeNext?: boolean;
  /** The parser reads no option from this positional on. */
  readonly endsOptions?: boolean;
  /** It comes from outside the command's own lists. */
  readonly isAdded?: boolean;
  /** Spellings that come from there. */
  readonly addedFlags?: readonly string[];
}

/** Adds rejects to a draft, and leaves the field out where there are none. */
export function rejecting(draft: HelpDraft, rejects: readonly Reject[]): HelpDraft {
  return rejects.length === 0 ? draft : { ...draft, rejects: [...(draft.rejects ?? []), ...rejects] };
}
