import type { JsonObject, Parameter, Verb } from '../catalog.js';
import type { Fault } from '../fault.js';
import { elementsOf } from '../json.js';
import { type ArgvPart, isSlot, type Slot } from './template.js';

/** A verb's template for one call. Where order is meaning, slots follow the order of the input's keys. */
export function inGivenOrder(verb: Verb, template: readonly ArgvPart[], input: JsonObject): ArgvPart[] | Fault {
  if (!verb.ordered) return withMarkedSlotsInOrder(template, Object.keys(input));
  const parameters = new Map(verb.parameters.map((parameter) => [parameter.name, parameter]));
  const isOperand = (part: ArgvPart): boolean => isSlot(part) && parameters.get(part.parameter)?.kind === 'positional';
  const afterPath = template.findLastIndex((part) => typeof part === 'string') + 1;
  const firstOperand = template.findIndex(isOperand);
  // Where options follow the first operand, as in `find PATH EXPRESSION`, all up to it has one place only.
  const hasLead = firstOperand >= 0 && template.slice(firstOperand).some((part) => isSlot(part) && !isOperand(part));
  const fixed = template.slice(0, hasLead ? firstOperand + 1 : afterPath);
  const free = template.slice(fixed.length).filter(isSlot);
  const given = Object.keys(input).flatMap((name) => free.find((slot) => slot.parameter === name) ?? []);

  const operands = free.filter(isOperand);
  const isShuffled = given
    .filter(isOperand)
    .some((slot, index) => slot !== operands[index] && !operands[index]?.skippable);
  const isRepeated = (slot: Slot): boolean => timesGiven(parameters.get(slot.parameter), slot, input) > 1;
  // A list cannot say what stands between its elements.
  if (!isShuffled && (given.length < 2 || !given.some(isRepeated))) return [...fixed, ...given];
  return {
    message:
      'The order of this command\'s words is their meaning, and these arguments do not say it. Write the whole line in "command".',
  };
}

function withMarkedSlotsInOrder(template: readonly ArgvPart[], names: readonly string[]): ArgvPart[] {
  const isMarked = (part: ArgvPart): part is Slot => isSlot(part) && part.keepsOrder === true;
  const marked = template.filter(isMarked).sort((a, b) => names.indexOf(b.parameter) - names.indexOf(a.parameter));
  return template.map((part) => (isMarked(part) ? (marked.pop() ?? part) : part));
}

function timesGiven(parameter: Parameter | undefined, slot: Slot, input: JsonObject): number {
  const { length } = elementsOf(input[slot.parameter] ?? []);
  return slot.list === 'spread' ? length / (parameter?.maxItems ?? length) : length;
}
