import {
  type Field,
  isRecord,
  isSameJson,
  type Json,
  ownField,
  type Parameter,
  type Shape,
  withoutSecretDefault,
} from '@verbport/schema-core';
import { findDecider, groupsOf, type ObjectShape } from '../shape/alternatives.js';
import { compact, isAnything, ONLY_NULL } from '../shape/union.js';
import { mergeAlternatives, mergeCases, withNote } from './merge-alternatives.js';
import { flatName, needsAlias } from './names.js';

/** A function's arguments as flat parameters, and the way back. */
export interface FlatArguments {
  readonly shape: Shape;
  readonly parameters: readonly Parameter[];
  /** The keys that lead to each parameter's value in what the handler gets. */
  readonly paths: ReadonlyMap<string, readonly string[]>;
}

interface FieldPlace {
  readonly keys: readonly string[];
  /** The nearest group, going up, that may be left out. */
  readonly optionalGroup?: string;
  readonly default?: Json;
  readonly paths: Map<string, readonly string[]>;
}

/** Lays nested arguments out under dotted names. It throws the reason when they cannot be. */
export function flatten(shape: Shape): FlatArguments {
  const groups = groupsOf(shape);
  if (groups.length === 0) {
    throw new Error(
      'Its arguments name no fields, so its schema would be empty. Declare one object with named fields.',
    );
  }
  const paths = new Map<string, readonly string[]>();
  const parameters = flattenGroups(groups, { keys: [], default: shape.default, paths })
    .map(explainGroup)
    .map(withoutSecretDefault);
  for (const { name, flagAliases: [alias] = [] } of parameters) {
    if (alias !== undefined && paths.has(alias)) throw clash(paths.get(name), paths.get(alias), alias);
  }
  return { shape, parameters, paths };
}

function flattenGroups(groups: readonly ObjectShape[], place: FieldPlace): Parameter[] {
  const lists = groups.map(({ fields, values }) => [
    ...fields.flatMap((field) => flattenField(field, place)),
    ...(values && place.keys.length > 0 ? [otherKeys(values, place)] : []),
  ]);
  const decider = findDecider(groups);
  return decider ? mergeCases(lists, flatName([...place.keys, decider.key]), decider) : mergeAlternatives(lists);
}

function flattenField({ name: key, required, ...shape }: Field, above: FieldPlace): Parameter[] {
  const inherited = isRecord(above.default) ? (ownField(above.default, key) as Json | undefined) : undefined;
  const fallback = shape.default === undefined ? inherited : shape.default;
  const place = { ...above, keys: [...above.keys, key], default: fallback };
  const groups = groupsOf(shape);
  if (groups.length === 0) {
    const need = above.optionalGroup === undefined ? { required } : { requiredWith: above.optionalGroup };
    return [compact({ ...parameterAt(place, shape), default: fallback, ...(required && need) })];
  }
  const optionalGroup = required && !shape.nullable ? above.optionalGroup : claimName(place);
  const members = flattenGroups(groups, { ...place, optionalGroup }).map((member, index) =>
    index === 0 && shape.help ? withNote(member, `(${claimName(place)}: ${shape.help})`) : member,
  );
  // Left out, a required group is null. An optional one needs a way to tell null from absent.
  return shape.nullable && !required ? withNull(members, place) : members;
}

function withNull(members: readonly Parameter[], place: FieldPlace): Parameter[] {
  const name = claimName(place);
  if (members.some((member) => member.name === name)) {
    return members.map((member) => (member.name === name ? { ...member, nullable: true } : member));
  }
  return [...members, parameterAt(place, { ...ONLY_NULL, help: `Send null to set all of ${name} to null.` })];
}

function otherKeys(values: Shape, place: FieldPlace): Parameter {
  const help = `Keys of ${claimName(place)} other than the declared ones.`;
  return parameterAt(place, { type: 'object', ...(!isAnything(values) && { values }), help });
}

function parameterAt(place: FieldPlace, shape: Shape): Parameter {
  return { name: claimName(place), ...shape, ...(needsAlias(place.keys) && { flagAliases: [place.keys.join('.')] }) };
}

function claimName({ keys, paths }: FieldPlace): string {
  const name = flatName(keys);
  const earlier = paths.get(name) ?? keys;
  if (!isSameJson(earlier, keys)) throw clash(earlier, keys, name);
  paths.set(name, keys);
  return name;
}

function clash(a: unknown, b: unknown, name: string): Error {
  return new Error(`The fields ${JSON.stringify(a)} and ${JSON.stringify(b)} clash as "${name}". Rename one.`);
}

function explainGroup(parameter: Parameter): Parameter {
  const { requiredWith } = parameter;
  return requiredWith ? withNote(parameter, `Required once any of ${requiredWith} is sent.`) : parameter;
}
