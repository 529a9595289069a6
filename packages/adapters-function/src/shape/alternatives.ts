import type { Field, Json, Shape } from '@verbport/schema-core';

/** An object with declared fields. */
export type ObjectShape = Shape & { readonly fields: readonly Field[] };

/** The field that tells a union's objects apart, and the values that select each of them. */
export interface Decider {
  readonly key: string;
  readonly cases: readonly { readonly when: readonly Json[]; readonly whenAbsent: boolean }[];
}

/** The objects that a shape may be, or none when it may also be anything else. */
export function groupsOf(shape: Shape): ObjectShape[] {
  const members = shape.anyOf ?? [shape];
  const isGroup = (member: Shape): member is ObjectShape => member.fields !== undefined && !member.multiple;
  return !shape.multiple && members.every(isGroup) ? [...members] : [];
}

/** Finds the field by its shape, whatever its name: each object allows it different values. */
export function findDecider(groups: readonly ObjectShape[]): Decider | undefined {
  if (groups.length < 2) return undefined;
  for (const { name: key } of groups[0]?.fields ?? []) {
    const fields = groups.map((group) => decidingField(group, key));
    const values = fields.flatMap((field) => field?.choices ?? []);
    if (!fields.every((field) => field?.choices) || new Set(values).size < values.length) continue;
    const isOnlyOptional = fields.filter((field) => !field?.required).length === 1;
    const cases = (fields as Field[]).map(({ choices = [], required, default: fallback }) => ({
      when: choices,
      whenAbsent: fallback === undefined ? !required && isOnlyOptional : choices.includes(fallback),
    }));
    return { key, cases };
  }
  return undefined;
}

// An object with no fields stands for "nothing was sent", so no value selects it.
function decidingField({ fields }: ObjectShape, key: string): Field | undefined {
  if (fields.length === 0) return { name: key, type: 'any', choices: [] };
  return fields.find((field) => field.name === key && !field.multiple);
}

/** Whether a shape holds a union of objects that no field decides. Flat parameters cannot enforce one. */
export function hasUndecidedUnion(shape: Shape): boolean {
  const groups = groupsOf(shape);
  return (groups.length > 1 && !findDecider(groups)) || groups.some(({ fields }) => fields.some(hasUndecidedUnion));
}
