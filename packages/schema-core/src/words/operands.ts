import { fewestItems } from '../input/shapes.js';
import { NEGATIVE_NUMBER, type Unreadable } from './flag-word.js';
import type { Grammar, Place } from './grammar.js';
import type { Given } from './option-values.js';
import type { Operand } from './scan.js';

/** Shares a line's operands out among the verb's positionals. */
export function assignOperands(
  grammar: Grammar,
  words: readonly string[],
  operands: readonly Operand[],
): Given[] | Unreadable {
  const certain = operands.filter(({ followsUnlisted }) => !followsUnlisted);
  const given = assignSides(grammar, words, operands) ?? assignSides(grammar, words, certain);
  if (given) return given;
  const number = operands.map(({ at }) => words[at] ?? '').find((word) => NEGATIVE_NUMBER.test(word));
  if (number) return { message: `Unknown flag ${number}.` };
  const names = [
    ...grammar.operands.map(nameOf),
    ...(grammar.trailing.length > 0 ? ['--'] : []),
    ...grammar.trailing.map(nameOf),
  ];
  if (names.length > 0)
    return { message: `Too many operands. It takes: ${names.join(' ')}. Quote a value that has spaces.` };
  const advice = grammar.flags.size > 0 ? ' Give each value after its flag. --help lists them.' : '';
  return { message: `Too many operands. It takes none.${advice}` };
}

function nameOf({ parameter }: Place): string {
  return `<${parameter.name}>${parameter.multiple ? '...' : ''}`;
}

function assignSides(grammar: Grammar, words: readonly string[], operands: readonly Operand[]): Given[] | undefined {
  const { operands: leading, trailing, verb } = grammar;
  const share = (places: readonly Place[], some: readonly Operand[]): Given[] | undefined =>
    shareOut(places, words, some, verb.mayRepeat === true);
  const after = operands.filter(({ isAfterSeparator }) => isAfterSeparator);
  if (trailing.length === 0) return share(leading, operands);
  // With no `--`, what the leading positionals have no room for goes to the trailing ones.
  const room = leading.some(({ parameter }) => parameter.multiple) ? operands.length : leading.length;
  const count = after.length > 0 ? operands.length - after.length : room;
  const [head, tail] = [share(leading, operands.slice(0, count)), share(trailing, operands.slice(count))];
  if (head && tail) return [...head, ...tail];
  return leading.length === 0 ? share(trailing, operands) : undefined;
}

function shareOut(
  places: readonly Place[],
  words: readonly string[],
  operands: readonly Operand[],
  mayRepeat: boolean,
): Given[] | undefined {
  const given: Given[] = [];
  for (const [index, place] of places.entries()) {
    const { parameter, slot } = place;
    const left = operands.length - given.length;
    const later = places.slice(index + 1);
    const spare = left - later.reduce((sum, other) => sum + fewestOf(other), 0);
    const isList = parameter.multiple || (mayRepeat && later.length === 0);
    const least = slot.skippable ? 0 : Math.max(1, fewestOf(place));
    const count = Math.min(left, Math.max(least, Math.min(spare, isList ? (parameter.maxItems ?? left) : 1)));
    for (const { at, isShielded } of operands.slice(given.length, given.length + count)) {
      given.push({ place, value: words[at] ?? '', at, from: 0, isShielded });
    }
  }
  return given.length === operands.length ? given : undefined;
}

function fewestOf({ parameter }: Place): number {
  return parameter.required ? (fewestItems(parameter) ?? 1) : 0;
}
