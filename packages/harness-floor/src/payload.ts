import { disclosureFor } from './disclosure.js';
import { type Identity, noIdentity } from './identity.js';

/** What the floor is made from. Its caller reads the files and runs the probe. */
export interface FloorInput {
  /** The text of each rules document. */
  readonly rules?: readonly string[];
  /** `text` is null when the persona has no document. */
  readonly persona?: { readonly name: string; readonly text: string | null } | null;
  readonly identity?: Identity;
  /** The language of the disclosure, as a BCP 47 or POSIX tag. */
  readonly locale?: string;
  /** Replaces the built-in disclosure. A blank one does not, so it cannot be lost by accident. */
  readonly disclosure?: string;
}

/** What always reaches an agent, in the order in which it should be read. */
export type FloorPayload = {
  readonly off_host_consent: string;
  /** Each document verbatim, with a blank line between two. */
  readonly operator_rules: string;
  readonly active_persona: { readonly name: string; readonly text: string } | null;
  readonly identity: Identity;
};

/** Puts the disclosure, the operator's rules, the persona's document and the identity into one payload. */
export function buildFloorPayload(input: FloorInput = {}): FloorPayload {
  const { rules = [], persona, identity = noIdentity(), locale, disclosure } = input;
  return {
    off_host_consent: disclosure?.trim() ? disclosure : disclosureFor(locale),
    operator_rules: rules.join('\n\n'),
    active_persona: typeof persona?.text === 'string' ? { name: persona.name, text: persona.text } : null,
    identity,
  };
}
