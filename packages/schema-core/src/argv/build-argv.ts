import type { JsonObject, Verb } from '../catalog.js';
import type { Fault, Faults } from '../fault.js';
import { ownField } from '../json.js';
import { type Encoded, encodeSlot } from './encode-slot.js';
import { inGivenOrder } from './given-order.js';
import { findMisreading } from './misreading.js';
import { isSlot, type Separator, templateOf } from './template.js';

/** The exact arguments for a call, or every value that could not arrive intact. */
export type BuiltArgv = { readonly ok: true; readonly argv: string[] } | Faults;

type ArgvPiece = Encoded | Separator;

/** The command line before the token that a slot's `after` names, or behind it. */
interface Stretch {
  readonly pieces: ArgvPiece[];
  /** The first positional that is absent. The parser would read any later one as it. */
  skipped?: string;
}

const REORDERED = 'it repeats an earlier value, and the program would move the two together';
const NO_FLAG_FIRST = 'The program would read the first value as flags. Send the option that says what to do.';

/** Turns input, as `parseInput` gives it, into the arguments that follow the program's own command. */
export function buildArgv(verb: Verb, input: JsonObject, leadingArgs: readonly string[] = []): BuiltArgv {
  const first = fillTemplate(verb, input);
  const second = first.ok ? first : fillTemplate(withFallbacks(verb), input);
  if (second.ok) return { ok: true, argv: [...leadingArgs, ...second.argv] };
  if (first.ok) return first;
  // A value that its fallback would have carried is not the one to change.
  const lasting = first.faults.filter((fault) => second.faults.some(({ parameter }) => parameter === fault.parameter));
  return { ok: false, faults: lasting.length > 0 ? lasting : first.faults };
}

function fillTemplate(verb: Verb, input: JsonObject): BuiltArgv {
  const parameters = new Map(verb.parameters.map((parameter) => [parameter.name, parameter]));
  const unplaced = new Set(Object.keys(input));
  const distinct = new Map<ArgvPiece, string>();
  const faults: Fault[] = [];
  const [head, tail]: [Stretch, Stretch] = [{ pieces: [] }, { pieces: [] }];
  const refuse = (parameter: string, reason: string): void => {
    faults.push({ parameter, message: `This value of "${parameter}" cannot be sent: ${reason}.` });
  };
  const template = inGivenOrder(verb, templateOf(verb), input);
  if ('message' in template) return { ok: false, faults: [template] };
  for (const part of template) {
    if (!isSlot(part)) {
      head.pieces.push(typeof part === 'string' ? { tokens: [part] } : part);
      if (!parameters.has(head.skipped ?? '') || (typeof part !== 'string' && part.always)) head.skipped = undefined;
      continue;
    }
    const stretch = part.after ? tail : head;
    const parameter = parameters.get(part.parameter);
    const value = ownField(input, part.parameter);
    const isPositional = !part.flag && (parameter ? parameter.kind === 'positional' : !part.join);
    const isGiven = parameter !== undefined && value !== undefined;
    const encoded = isGiven ? encodeSlot(parameter, part, value) : { tokens: [] };
    const reason = isGiven && findMisreading(parameter, part, value, !verb.argv);
    const { skipped } = stretch;
    if (part.distinct) distinct.set(encoded, part.parameter);
    if (isGiven) unplaced.delete(part.parameter);
    if (reason) refuse(part.parameter, reason);
    else if (encoded.tokens.length === 0)
      stretch.skipped ??= isPositional && !part.skippable ? part.parameter : undefined;
    else if (isPositional && skipped) refuse(part.parameter, shiftReason(skipped, parameters.has(skipped)));
    else if (part.after && tail.pieces.length === 0) tail.pieces.push({ tokens: [part.after] }, encoded);
    else stretch.pieces.push(encoded);
  }
  const line = [...head.pieces.slice(verb.path.length), ...tail.pieces];
  for (const [piece, name] of distinct) if (recurs(piece, line)) refuse(name, REORDERED);
  const [first] = joinPieces(head.pieces).slice(verb.path.length);
  if (first !== undefined && holdsBareLetters(verb, first)) faults.push({ message: NO_FLAG_FIRST });
  for (const name of unplaced) refuse(name, 'the command line has no place for it');
  if (faults.length > 0) return { ok: false, faults };
  return { ok: true, argv: [...joinPieces(head.pieces), ...joinPieces(tail.pieces)] };
}

// `tar xf a.tar` extracts, also where `xf` was sent as the name of a file.
function holdsBareLetters({ parameters }: Verb, word: string): boolean {
  const isInWord = (alias: string): boolean => /^[a-z]$/i.test(alias) && word.includes(alias);
  return !word.startsWith('-') && parameters.some(({ flagAliases }) => flagAliases?.some(isInWord));
}

function recurs(piece: ArgvPiece, line: readonly ArgvPiece[]): boolean {
  const before = joinPieces(line.slice(0, line.indexOf(piece)));
  const tokens = joinPieces(line.slice(0, line.indexOf(piece) + 1));
  return tokens.some((token, at) => at >= before.length && tokens.indexOf(token) < at && token !== tokens[at - 1]);
}

function shiftReason(skipped: string, isOffered: boolean): string {
  return `it would be read as "${skipped}", ${isOffered ? 'so give that too' : 'which is not offered'}`;
}

function withFallbacks(verb: Verb): Verb {
  if (!verb.argv) return verb;
  const fallbacks = new Map(verb.argv.filter(isSlot).map((slot) => [slot.parameter, slot.fallback]));
  return {
    ...verb,
    parameters: verb.parameters.map((parameter) => {
      const fallback = fallbacks.get(parameter.name);
      return fallback ? { ...parameter, rejects: fallback.rejects } : parameter;
    }),
    argv: verb.argv.map((part) =>
      isSlot(part) && part.fallback ? { ...part.fallback, parameter: part.parameter } : part,
    ),
  };
}

function joinPieces(pieces: readonly ArgvPiece[]): string[] {
  return pieces.flatMap((piece, index) => {
    if ('tokens' in piece) return piece.tokens;
    const before = pieces[index - 1];
    const after = pieces.slice(index + 1).filter((later) => 'tokens' in later);
    const isNeeded =
      piece.always ||
      (before && 'tokens' in before && before.isOpenEnded) ||
      after.some((later) => later.isPositional && later.tokens.some((token) => token.startsWith('-')));
    return isNeeded && after.length > 0 ? [piece.separator] : [];
  });
}
