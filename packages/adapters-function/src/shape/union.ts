import type { Shape } from '@verbport/schema-core';

/** Accepts every JSON value. */
export const ANYTHING: Shape = { type: 'any', nullable: true };

/** Accepts only `null`. */
export const ONLY_NULL: Shape = { type: 'any', nullable: true, choices: [null] };

/** The simplest shape that accepts what any of these does. It keeps no help and no default. */
export function unionOf(shapes: readonly Shape[]): Shape {
  const all = shapes.flatMap((shape) => (shape.anyOf && !shape.multiple ? shape.anyOf : [shape]));
  const members = distinct(all.filter((shape) => !isOnlyNull(shape)).map(bare));
  if (members.length === 0) return ONLY_NULL;
  if (members.some(isAnything)) return ANYTHING;
  const [first, ...others] = joinChoices(members);
  const union: Shape = first && others.length === 0 ? first : { type: 'any', anyOf: [first as Shape, ...others] };
  return shapes.some(({ nullable }) => nullable) ? { ...union, nullable: true } : union;
}

/** Whether a shape puts no limit on a value. */
export function isAnything({ type, choices, anyOf, multiple }: Shape): boolean {
  return type === 'any' && !choices && !anyOf && !multiple;
}

/** The members of a list that differ as JSON. */
export function distinct<Member>(members: readonly Member[]): Member[] {
  return [...new Map(members.map((member) => [JSON.stringify(member), member])).values()];
}

/** An object without its undefined fields, so that it equals its own JSON. */
export function compact<Value extends object>(value: Value): Value {
  return Object.fromEntries(Object.entries(value).filter(([, member]) => member !== undefined)) as Value;
}

function isOnlyNull({ choices, multiple }: Shape): boolean {
  return !multiple && choices?.length === 1 && choices[0] === null;
}

function bare({ nullable, help, default: fallback, ...shape }: Shape): Shape {
  return shape;
}

function joinChoices(members: readonly Shape[]): Shape[] {
  const listed = members.filter(({ choices, multiple }) => choices && !multiple);
  if (listed.length < 2) return [...members];
  const choices = distinct(listed.flatMap((member) => member.choices ?? []));
  const joined = shapeOfChoices(choices);
  return [joined, ...members.filter((member) => !listed.includes(member))];
}

/** The shape of a closed set of values, none of them `null`. */
export function shapeOfChoices(choices: NonNullable<Shape['choices']>): Shape {
  const [type, ...others] = new Set(choices.map((choice) => typeof choice));
  if (others.length > 0 || (type !== 'string' && type !== 'number' && type !== 'boolean')) {
    return { type: 'any', choices };
  }
  if (type === 'boolean' && choices.length === 2) return { type };
  return { type: choices.every(Number.isInteger) ? 'integer' : type, choices };
}
