import type { ArgvPart, Reject } from './argv/template.js';

/** Any value that JSON can carry. */
export type Json = string | number | boolean | null | readonly Json[] | JsonObject;

/** A JSON object. */
export interface JsonObject {
  readonly [key: string]: Json;
}

/** What a call does to the world, from least to most. */
export type Effect = 'read' | 'write' | 'destructive';

/** The type of a value, or of each element of a list. `object` is a free-form map. */
export type ValueType = 'string' | 'integer' | 'number' | 'boolean' | 'object' | 'any';

/** A program's command tree as plain JSON. It holds no timestamp, absolute path or value from the environment. */
export interface Catalog {
  readonly version: 1;
  /** The source's name: the first word of every verb id. */
  readonly name: string;
  readonly verbs: readonly Verb[];
  readonly gaps: readonly Gap[];
}

/** A part of the tree that could not be read. */
export interface Gap {
  readonly path: readonly string[];
  readonly reason: string;
  /** It may never have been meant as a command, so the rest is served without `allowGaps`. */
  readonly skipped?: boolean;
}

/** One command that can be run. */
export interface Verb {
  /** The tokens after the program's name, as it spells them. Empty for the root. */
  readonly path: readonly string[];
  /** Other names for the last token of the path. With a space inside, another whole path. */
  readonly aliases?: readonly string[];
  /** The path of another verb that is this same command, as `container rm` is for `rm`. A rule on either holds for both. */
  readonly twinOf?: readonly string[];
  /** Words that search should find it by. They do not name it. */
  readonly keywords?: readonly string[];
  readonly summary: string;
  /** Only as its author declared it, never a guess. */
  readonly effect?: Effect;
  /** In declaration order, with its parents' options. */
  readonly parameters: readonly Parameter[];
  /** Everything after the source's leading arguments, the path included. Absent means the plain template. */
  readonly argv?: readonly ArgvPart[];
  /** The parser may replace a word that starts with this, as `@file` does, by the arguments in that file. */
  readonly argumentFilePrefix?: string;
  /** The order of its words is their meaning, as in `find`. Named arguments are sent in the order given. */
  readonly ordered?: boolean;
  /** The parser reads no option after the first operand. */
  readonly operandsEndOptions?: boolean;
  /** Every word after the path is an operand, as where a task runner hands them on to a script. */
  readonly pathEndsOptions?: boolean;
  /** It is not known what can be given twice, so each option with a value, and the last positional, also takes a list. */
  readonly mayRepeat?: boolean;
  /** The parser reads `--name=false` for any switch. `false` means that it would take the value for an operand. */
  readonly readsFalse?: boolean;
  /**
   * How a value can share a word with a short flag. By default `-ojson` does, and `-o=json` is refused. With `equals`
   * it is the reverse, since the parser reads `-ojson` as five flags. With `none`, both are refused.
   */
  readonly shortValues?: 'joined-or-equals' | 'equals' | 'none';
}

/** What a value may be. For a list, all but `nullable`, the item counts, `default` and `help` is said of each element. */
export interface Shape {
  readonly type: ValueType;
  readonly multiple?: boolean;
  /** `null` is a value. Otherwise it means "absent". */
  readonly nullable?: boolean;
  readonly choices?: readonly Json[];
  /** Shown, never sent: the program applies its own. */
  readonly default?: Json;
  readonly help?: string;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly exclusiveMinimum?: number;
  readonly exclusiveMaximum?: number;
  readonly minLength?: number;
  readonly maxLength?: number;
  /** Shown only. The source's `validate` enforces it, so that a slow expression cannot stall the server. */
  readonly pattern?: string;
  readonly minItems?: number;
  readonly maxItems?: number;
  /** A list's first elements, by position. */
  readonly tuple?: readonly Shape[];
  /** A list's elements, where they are lists themselves or nullable. */
  readonly element?: Shape;
  /** An object's fields, where it cannot be flattened, as in a list. Without `values` it takes no others. */
  readonly fields?: readonly Field[];
  /** What an object holds under keys that it does not declare. */
  readonly values?: Shape;
  /** Narrows the type `any` to a union. */
  readonly anyOf?: readonly Shape[];
}

/** A named value. */
export interface Field extends Shape {
  readonly name: string;
  readonly required?: boolean;
}

/** What a verb takes when one parameter, such as an `action`, has certain values. */
export interface Case {
  readonly when: readonly Json[];
  /** It also holds when that parameter is not sent. */
  readonly whenAbsent?: boolean;
  /** They replace the verb's parameters of the same names. One that only other cases list is refused. */
  readonly parameters: readonly Parameter[];
}

/** One named input of a verb. */
export interface Parameter extends Field {
  /** In snake_case; dotted for a function's nested field. */
  readonly name: string;
  /** The default is `option`. */
  readonly kind?: 'positional' | 'option';
  /** The token that names an option, and a switch's on token. With no `offFlag` either, it is `--the-name`. */
  readonly flag?: string;
  /** The token that turns it off, such as `--no-cache`. */
  readonly offFlag?: string;
  /** The off flag's other spellings, such as `-n` for `--no-verify`. */
  readonly offAliases?: readonly string[];
  /** Its other spellings, such as `-d`, so that a rule cannot be dodged or misspelt. */
  readonly flagAliases?: readonly string[];
  /**
   * What follows the flag. `none` is a bare switch (a boolean, or an integer that counts), and the default for a
   * boolean. With `optional`, `true` sends the flag alone. `value` is the default for all else.
   */
  readonly takes?: 'none' | 'optional' | 'value';
  /** The optional group, such as `target` for `target.x`, that needs it once any of that group is sent. */
  readonly requiredWith?: string;
  /** Its value decides which other parameters the verb takes. */
  readonly cases?: readonly Case[];
  /** The effect that supplying it raises the call to. */
  readonly effect?: Effect;
  /** Masked wherever it is echoed. */
  readonly secret?: boolean;
  /** Declared by a parent command or by the program as a whole. */
  readonly inherited?: boolean;
  /** The values that supplying it gives to other options, by their flags, unless the call sets those itself. */
  readonly implies?: JsonObject;
  /** The same, for its off flag. */
  readonly offImplies?: JsonObject;
  /** The parameters, by name, that it is another way to set, as `-D` is for `--delete`. `null` gives them its own value. */
  readonly standsFor?: JsonObject;
  /** Its value names a file from which the parser reads more options. */
  readonly readsOptions?: boolean;
  /** The parser fills it from stdin: a positional when it is left out, and an option when it is `-`. */
  readonly fromStdin?: boolean;
  /** Its value is a command that is handed to another program. */
  readonly runsCommand?: boolean;
  /** The words that end such a command, as `;` and `+` end that of `find -exec`. The first is added if none is given. */
  readonly endsWith?: readonly string[];
  /** Values that the program's parser would misread. */
  readonly rejects?: readonly Reject[];
}
