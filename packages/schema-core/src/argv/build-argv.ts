import type { JsonObject, Verb } from '../catalog.js';
import type { Fault, Faults } from '../fault.js';
import { ownField } from '../json.js';
import { inSchemaOrder } from '../spelling.js';
import { type Encoded, encodeSlot } from './encode-slot.js';
import { findMisreading } from './misreading.js';
import type { ArgvPart, Separator } from './template.js';

/** The exact arguments for a call, or every value that could not arrive intact. */
export type BuiltArgv = { readonly ok: true; readonly argv: string[] } | Faults;

/** Turns input, as `parseInput` gives it, into the arguments that follow the program's own command. */
export function buildArgv(verb: Verb, input: JsonObject, leadingArgs: readonly string[] = []): BuiltArgv {
  const parameters = new Map(verb.parameters.map((parameter) => [parameter.name, parameter]));
  const unplaced = new Set(Object.keys(input));
  const faults: Fault[] = [];
  const refuse = (parameter: string, reason: string): void => {
    faults.push({ parameter, message: `This value of "${parameter}" cannot be sent: ${reason}.` });
  };
  const pieces: (Encoded | Separator)[] = [];
  let skipped: string | undefined;
  for (const part of verb.argv ?? plainTemplate(verb)) {
    if (typeof part === 'string') pieces.push({ tokens: [part] });
    else if ('separator' in part) {
      pieces.push(part);
      if (part.always) skipped = undefined;
    } else {
      const parameter = parameters.get(part.parameter);
      const value = ownField(input, part.parameter);
      const isPositional = !part.flag && parameter?.kind === 'positional';
      unplaced.delete(part.parameter);
      const encoded = parameter && value !== undefined ? encodeSlot(parameter, part, value) : { tokens: [] };
      const reason = parameter && value !== undefined && findMisreading(parameter, part, value, !verb.argv);
      if (reason) refuse(part.parameter, reason);
      else if (isPositional && encoded.tokens.length === 0) skipped ??= part.skippable ? undefined : part.parameter;
      else if (isPositional && skipped) refuse(part.parameter, `it would be read as "${skipped}", so give that too`);
      else if (encoded.tokens.length > 0) pieces.push(encoded);
    }
  }
  for (const name of unplaced) refuse(name, 'the command line has no place for it');
  return faults.length > 0 ? { ok: false, faults } : { ok: true, argv: [...leadingArgs, ...joinPieces(pieces)] };
}

function plainTemplate(verb: Verb): ArgvPart[] {
  return [...verb.path, ...inSchemaOrder(verb.parameters).map(({ name }) => ({ parameter: name }))];
}

function joinPieces(pieces: readonly (Encoded | Separator)[]): string[] {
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
