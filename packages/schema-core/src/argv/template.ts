import type { Json, Verb } from '../catalog.js';
import { inSchemaOrder } from '../spelling.js';

/** One step of a verb's command line. A string is a literal token. */
export type ArgvPart = string | Slot | Separator;

/** How a value is written. */
export interface Encoding {
  /** Between flag and value; a space makes two tokens. The default is `=` after a long flag, else a space. */
  readonly join?: '=' | ' ' | '';
  /** Put on both sides of the value, for a parser that strips quotes. */
  readonly quote?: string;
}

/**
 * Where one parameter goes, if it is supplied. If the verb no longer has the parameter, the slot is taken for an absent
 * positional, unless it has a `flag` or a `join`, or a literal or a separator follows.
 */
export interface Slot extends Encoding {
  readonly parameter: string;
  /** Sends it behind this flag, whatever the parameter's own kind and flag. */
  readonly flag?: string;
  /** A list repeats its flag by default. `spread` writes the flag once; `comma` writes one value. */
  readonly list?: 'repeat' | 'spread' | 'comma';
  /** The first variant whose pattern matches a value changes how that value is written. */
  readonly variants?: readonly (Encoding & { readonly pattern: string })[];
  /** The parser copes when this positional is absent and a later one is present. */
  readonly skippable?: boolean;
  /** Moves it to the end of the command line, behind this token, such as `--`. */
  readonly after?: string;
  /** Writes an object field by field, with this between the names: `--env.a=b`. Without it an object is JSON text. */
  readonly nest?: string;
  /** The parser orders values by where their text first occurs, so one that recurs after another is refused. */
  readonly distinct?: boolean;
  /**
   * A list, or an optional value, takes in the plain words after it: when its flag stands `apart`, or `always`, even
   * after `--flag=value`. With `maybe`, a typed line that could be read both ways is refused. With `later`, it
   * may take in any later plain word, so operands must come before it, or after `--`. On a switch, any of these says
   * that no plain word may follow it.
   */
  readonly takesNext?: 'apart' | 'always' | 'maybe' | 'later';
  /** The other spellings that differ from the flag in what follows them, as in `-u, -U NUM, --unified[=NUM]`. */
  readonly aliasTakes?: Readonly<Record<string, 'none' | 'value'>>;
  /** A typed word of a dash and a match of this pattern is a value, and no flags: `chmod -x`, `kill -TERM`. */
  readonly dashed?: string;
  /** The slots with this mark are filled in the order given, as for rules of which the first that matches decides. */
  readonly keepsOrder?: boolean;
  /** It stands before a word of the path, but the parser reads it after that word too. */
  readonly floats?: boolean;
  /** The parser reads no option once this positional has begun, or after this option's value. */
  readonly endsOptions?: boolean;
  /** A second way to write it. If any value of a call is refused, the call is tried again with every fallback. */
  readonly fallback?: Fallback;
}

/** Stands in for a slot, and its `rejects` for the parameter's. */
export interface Fallback extends Omit<Slot, 'parameter' | 'fallback'> {
  readonly rejects?: readonly Reject[];
}

/**
 * The token that ends options, such as `--`. It is sent only where it is needed: before a positional that starts with
 * a dash, or after an option that would swallow the next token.
 */
export interface Separator {
  readonly separator: string;
  /** Sends it whenever any token follows. */
  readonly always?: boolean;
}

/** Values that a parser would misread. With neither `equals` nor `pattern`, every value. */
export interface Reject {
  /** Matches the whole value, or an element of a list. */
  readonly equals?: readonly Json[];
  /** A regular expression, tried on the text of the value or of each element. */
  readonly pattern?: string;
  /** Narrows the test to some of a list's elements. */
  readonly at?: 'first' | 'last' | 'rest';
  /** Narrows the test to a number, as text, that would be spelt differently once parsed: `1.10`, but not `42`. */
  readonly respelt?: boolean;
  /** Ends the sentence "… cannot be sent: ". */
  readonly reason: string;
}

/** Whether a part of a template is the place of a parameter. */
export function isSlot(part: ArgvPart): part is Slot {
  return typeof part !== 'string' && 'parameter' in part;
}

/** A verb's template, or the plain one: its path, its positionals, and then its options. */
export function templateOf(verb: Verb): readonly ArgvPart[] {
  return verb.argv ?? [...verb.path, ...inSchemaOrder(verb.parameters).map(({ name }) => ({ parameter: name }))];
}
