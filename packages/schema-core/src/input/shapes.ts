import type { Parameter, Shape } from '../catalog.js';

/** A whole parameter, or a part of one. */
export type Part = Shape & Partial<Parameter>;

/** The shape of a list's elements, beyond any that its tuple describes. */
export function elementOf(list: Part): Part {
  const { multiple, nullable, minItems, maxItems, tuple, element, help, default: fallback, ...each } = list;
  return element ?? each;
}

/** The fewest elements of a list. On a command line an empty list is no value, so a required one needs an element. */
export function fewestItems(list: Part): number | undefined {
  return list.minItems ?? (list.required && list.kind ? 1 : undefined);
}

/** Whether a flag that takes a value may also be sent bare, as `true`, or left off, as `false`. */
export function isAlsoSwitch(part: Part): boolean {
  return part.takes === 'optional' && part.type !== 'boolean';
}
