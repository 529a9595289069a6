import { type ArgvPart, isSlot, type Slot, templateOf } from '../argv/template.js';
import type { Parameter, Verb } from '../catalog.js';
import { flagOf } from '../spelling.js';

/** A parameter, and where its verb's template puts it. */
export interface Place {
  readonly parameter: Parameter;
  readonly slot: Slot;
  /** How many words of the path stand before it. */
  readonly depth: number;
  /** The template puts it behind a positional. */
  readonly followsOperand: boolean;
}

/** A verb's template, indexed for reading. */
export interface Grammar {
  readonly verb: Verb;
  readonly places: ReadonlyMap<string, Place>;
  /** The options that each spelling could mean, off flags included. */
  readonly flags: ReadonlyMap<string, readonly Place[]>;
  readonly operands: readonly Place[];
  /** The positionals that stand behind a `--`, where it divides them from the others. */
  readonly trailing: readonly Place[];
  /** The template shows that the parser reads no option after `--`. */
  readonly readsSeparator: boolean;
}

const grammars = new WeakMap<Verb, Grammar>();

/** The grammar of a verb, built once. */
export function grammarOf(verb: Verb): Grammar {
  const grammar = grammars.get(verb) ?? buildGrammar(verb);
  grammars.set(verb, grammar);
  return grammar;
}

/** Every word that turns an option off. */
export function offSpellingsOf({ offFlag, offAliases = [] }: Parameter): string[] {
  return offFlag === undefined ? [] : [offFlag, ...offAliases];
}

/** Every word that names an option or turns it off. */
export function spellingsOf({ parameter, slot }: Place): string[] {
  const spellings = [flagOf(parameter), slot.flag, ...offSpellingsOf(parameter), ...(parameter.flagAliases ?? [])];
  return [...new Set(spellings)].filter((spelling) => spelling !== undefined);
}

/**
 * Whether the parser reads `-ojson` as five flags, and never takes a word with a dash as a value. A template shows this
 * by naming a flag with two dashes for every option.
 */
export function splitsDashedWords({ verb }: Grammar, { slot }: Place): boolean {
  return verb.shortValues === 'equals' || slot.flag?.startsWith('--') === true;
}

function buildGrammar(verb: Verb): Grammar {
  const parameters = new Map(verb.parameters.map((parameter) => [parameter.name, parameter]));
  const template = templateOf(verb);
  const places = new Map<string, Place>();
  const flags = new Map<string, Place[]>();
  const [operands, trailing]: [Place[], Place[]] = [[], []];
  let depth = 0;
  let isDivided = false;
  for (const part of template) {
    if (typeof part === 'string') depth = Math.min(depth + 1, verb.path.length);
    else if (!isSlot(part)) isDivided ||= part.always === true;
    const parameter = isSlot(part) && !places.has(part.parameter) && parameters.get(part.parameter);
    if (!parameter) continue;
    const place = { parameter, slot: part, depth, followsOperand: operands.length > 0 };
    places.set(parameter.name, place);
    if (parameter.kind === 'positional' && !part.flag) (isDivided || part.after ? trailing : operands).push(place);
    else for (const spelling of spellingsOf(place)) flags.set(spelling, [...(flags.get(spelling) ?? []), place]);
  }
  return { verb, places, flags, operands, trailing, readsSeparator: readsSeparator(template, parameters) };
}

// Where options follow the separator, it only hands the line on to a second parser, which would read them.
function readsSeparator(template: readonly ArgvPart[], parameters: ReadonlyMap<string, Parameter>): boolean {
  const at = template.findIndex((part) => typeof part === 'object' && 'separator' in part);
  if (at < 0) return template.some((part) => isSlot(part) && (part.after ?? part.fallback?.after) !== undefined);
  const isOption = (slot: Slot): boolean => {
    const parameter = parameters.get(slot.parameter);
    return parameter !== undefined && parameter.kind !== 'positional';
  };
  return template.slice(at + 1).every((part) => typeof part === 'string' || (isSlot(part) && !isOption(part)));
}
