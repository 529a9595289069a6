import { DATE_SCHEMA, type JsonSchema } from '@verbport/adapters-function';
import type { TupleTypeReference, Type, TypeReference, Symbol as TypeSymbol } from 'typescript';
import { isUnresolved, ts } from '../compiler.js';
import { commentOf, documentedDefault, inlineComment } from './docs.js';
import { evaluate, literalOf } from './literal.js';
import { cannotCarry, notFound, type Site } from './site.js';
import { inWrittenOrder } from './union-order.js';

const MAX_DEPTH = 24;
const { TypeFlags, ElementFlags } = ts;

/** The JSON Schema of a type. */
export function schemaOf(type: Type, site: Site): JsonSchema {
  const { checker, parents } = site;
  const literal = literalOf(type, checker);
  if (literal !== undefined) return literal === null ? { type: 'null' } : { const: literal };
  if (isUnresolved(type)) throw notFound(site, type);
  if (type.flags & (TypeFlags.Any | TypeFlags.Unknown)) return {};
  if (type.flags & TypeFlags.StringLike) return { type: 'string' };
  if (type.flags & TypeFlags.NumberLike) return { type: 'number' };
  if (type.flags & TypeFlags.Boolean) return { type: 'boolean' };
  if (type.symbol?.name === 'Date' && type.getProperty('toISOString')) return DATE_SCHEMA;
  if (type.flags & TypeFlags.NonPrimitive || type.symbol?.name === 'Object') return { type: 'object' };
  if (type.flags & TypeFlags.Instantiable) {
    const constraint = checker.getBaseConstraintOfType(type);
    return constraint && constraint !== type ? schemaOf(constraint, site) : {};
  }
  if (parents.includes(type) || parents.length > MAX_DEPTH) throw cannotCarry(site, type, 'a recursive type');
  const inner = { ...site, parents: [...parents, type] };
  if (type.isUnion()) return anyOf(inWrittenOrder(type, site.node, checker).filter(isPresent), inner);
  const branded =
    type.isIntersection() && type.types.find(({ flags }) => flags & (TypeFlags.String | TypeFlags.Number));
  if (branded) return schemaOf(branded, inner);
  if (checker.isTupleType(type)) return tupleSchema(type as TupleTypeReference, inner);
  if (checker.isArrayLikeType(type) && type.getNumberIndexType()) return listSchema(type, inner);
  return objectSchema(type, inner);
}

/** Whether a type lets its value be left out. */
export function mayBeAbsent(type: Type): boolean {
  return !(type.isUnion() ? type.types : [type]).every(isPresent);
}

function isPresent(type: Type): boolean {
  return !(type.flags & (TypeFlags.Undefined | TypeFlags.Void | TypeFlags.Never));
}

function anyOf(members: readonly Type[], site: Site): JsonSchema {
  const schemas = members.map((member) => schemaOf(member, site));
  if (schemas.length === 1) return { ...schemas[0] };
  return schemas.every((schema) => 'const' in schema)
    ? { enum: schemas.map((each) => each.const) }
    : { anyOf: schemas };
}

function listSchema(type: Type, site: Site): JsonSchema {
  const element = type.getNumberIndexType() as Type;
  return { type: 'array', items: isPresent(element) ? schemaOf(element, { ...site, pattern: undefined }) : {} };
}

function tupleSchema(type: TupleTypeReference, site: Site): JsonSchema {
  const { elementFlags, fixedLength, minLength, labeledElementDeclarations: labels } = type.target;
  const elements = site.checker.getTypeArguments(type as TypeReference).slice(0, elementFlags.length);
  const inner = { ...site, pattern: undefined };
  const prefixItems = elements.slice(0, fixedLength).map((element, index) => ({
    ...schemaOf(element, inner),
    ...(labels?.[index] && { description: labels[index].name.getText() }),
  }));
  const isOpen = elementFlags.some((flags) => flags & ElementFlags.Variable);
  const rest = isOpen ? { items: anyOf(elements.slice(fixedLength), inner) } : { maxItems: fixedLength };
  return { type: 'array', prefixItems, minItems: minLength, ...rest };
}

function objectSchema(type: Type, site: Site): JsonSchema {
  const { checker } = site;
  if (!(type.flags & (TypeFlags.Object | TypeFlags.Intersection))) throw cannotCarry(site, type, 'of a type');
  if (type.getCallSignatures().length + type.getConstructSignatures().length > 0 || type.symbol?.name === 'Function') {
    throw cannotCarry(site, type, 'a callback');
  }
  const members = checker.getPropertiesOfType(type).filter(({ name }) => name !== site.omit);
  if (isSignal(type) || members.some(({ flags }) => flags & ts.SymbolFlags.Method)) {
    throw cannotCarry(site, type, 'an object with methods');
  }
  const fields = members.flatMap((member) => fieldOf(member, site));
  const [index] = checker.getIndexInfosOfType(type);
  const others =
    index && isPresent(index.type) && schemaOf(index.type, { ...site, pattern: undefined, omit: undefined });
  if (fields.length === 0 && others !== false && !site.omit) return { type: 'object', additionalProperties: others };
  return {
    type: 'object',
    properties: Object.fromEntries(fields.map(({ name, schema }) => [name, schema])),
    required: fields.filter(({ isRequired }) => isRequired).map(({ name }) => name),
    additionalProperties: others ?? false,
  };
}

function fieldOf(member: TypeSymbol, owner: Site): { name: string; schema: JsonSchema; isRequired: boolean }[] {
  const { checker, pattern } = owner;
  const { name } = member;
  const type = checker.getTypeOfSymbol(member);
  if (!isPresent(type)) return [];
  const elements = pattern && ts.isObjectBindingPattern(pattern) ? [...pattern.elements] : [];
  const element = elements.find(
    (each) => (each.propertyName ?? each.name).getText().replace(/^['"]|['"]$/g, '') === name,
  );
  const label = `${owner.label}.${name}`;
  const site = {
    ...owner,
    label,
    node: member.declarations?.[0] ?? owner.node,
    pattern: element?.name,
    omit: undefined,
  };
  const isRequired = !(member.flags & ts.SymbolFlags.Optional || mayBeAbsent(type) || element?.initializer);
  const fallback = element?.initializer ? evaluate(element.initializer, checker) : documentedDefault(member);
  const description = commentOf(member, checker) || owner.help.get(label) || inlineComment(site.node);
  return [
    { name, isRequired, schema: { ...schemaOf(type, site), description, default: isRequired ? undefined : fallback } },
  ];
}

/** Whether a type is an `AbortSignal`, perhaps optional. */
export function isSignal(type: Type): boolean {
  return type.getNonNullableType().symbol?.name === 'AbortSignal';
}
