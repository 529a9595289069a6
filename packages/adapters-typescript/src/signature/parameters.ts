import type { Binding, JsonSchema, Signature } from '@verbport/adapters-function';
import type { ParameterDeclaration, SignatureDeclaration, Type, TypeChecker } from 'typescript';
import { ts } from '../compiler.js';
import { tidy } from './docs.js';
import { evaluate } from './literal.js';
import { type Site, uncarried } from './site.js';
import { isSignal, mayBeAbsent, schemaOf } from './type-schema.js';
import type { Written } from './written-signature.js';

interface Read {
  readonly binding: Binding;
  readonly schema?: JsonSchema;
  readonly isRequired?: boolean;
}

const NO_FIELDS = { type: 'object', properties: {}, additionalProperties: false };

/** What a function takes, and which value goes to which of its parameters. */
export function readParameters(
  { declaration, parameters: all, types }: Written,
  checker: TypeChecker,
): Pick<Signature, 'schema' | 'parameters'> {
  const help = parameterHelp(declaration);
  const read = all
    .filter((each) => !ts.isRestParameter(each))
    .map((node, position) => {
      const type = types?.[position] ?? checker.getTypeAtLocation(node);
      return readParameter(node, type, nameOf(node, position, help), { checker, help });
    });
  const fields = read.filter(({ schema }) => schema);
  const rest = all.find((each) => ts.isRestParameter(each));
  if (rest && fields.length === 0) {
    const problem = 'is a rest parameter, which is skipped, so the schema would be empty. Take a list instead';
    throw uncarried({ label: rest.name.getText(), node: rest }, problem);
  }
  if (all.length === 0 && types?.length) {
    throw uncarried(
      { label: 'arguments', node: declaration },
      'is read, so the schema would be empty. Name the parameters',
    );
  }
  const [lone] = fields;
  if (lone?.schema && fields.length === 1 && hasFields(lone.schema, !lone.isRequired))
    return spread(lone, lone.schema, read);
  const schema = {
    ...NO_FIELDS,
    properties: Object.fromEntries(fields.map(({ binding, schema }) => [binding.key, schema])),
    required: fields.filter(({ isRequired }) => isRequired).map(({ binding }) => binding.key),
  };
  return { schema, parameters: read.map(({ binding }) => binding) };
}

/** A lone object parameter's fields are the verb's parameters. */
function spread(lone: Read, schema: JsonSchema, read: readonly Read[]): Pick<Signature, 'schema' | 'parameters'> {
  const binding: Binding = { ...lone.binding, from: lone.isRequired ? 'input' : 'optional-input', key: undefined };
  return {
    schema: !lone.isRequired && needsFields(schema) ? { anyOf: [schema, NO_FIELDS], default: schema.default } : schema,
    parameters: read.map((each) => (each === lone ? binding : each.binding)),
  };
}

function needsFields({ required }: JsonSchema): boolean {
  return !Array.isArray(required) || required.length > 0;
}

// Spread fields cannot say `null`, so a parameter that needs a value and may be null keeps its own name.
function hasFields({ properties, anyOf }: JsonSchema, isOptional: boolean): boolean {
  if (!Array.isArray(anyOf)) return properties !== undefined;
  return anyOf.every((member) => member.properties || (isOptional && member.type === 'null'));
}

function readParameter(
  node: ParameterDeclaration,
  type: Type,
  key: string,
  { checker, help }: Pick<Site, 'checker' | 'help'>,
): Read {
  if (isSignal(type)) return { binding: { from: 'signal' } };
  if (isContext(node, type, checker)) return { binding: { from: 'context' } };
  const members = checker.getPropertiesOfType(type.getNonNullableType());
  const signalAt = members.find((member) => isSignal(checker.getTypeOfSymbol(member)))?.name;
  if (signalAt && members.some((member) => checker.getTypeOfSymbol(member).getCallSignatures().length > 0)) {
    const context = '{ signal: AbortSignal; progress: (message: string) => void }';
    throw uncarried(
      { label: key, node },
      `holds a callback. A context is a parameter of its own, of the type ${context}`,
    );
  }
  const site = { checker, node, label: key, parents: [], pattern: node.name, help, omit: signalAt };
  // An untyped `= null` or `= undefined` says nothing of what may be passed.
  const isOpen = !node.type && type.flags & (ts.TypeFlags.Null | ts.TypeFlags.Undefined);
  const schema = {
    ...(!isOpen && schemaOf(type, site)),
    description: help.get(key),
    default: evaluate(node.initializer, checker),
  };
  const isRequired = !(node.initializer || checker.isOptionalParameter(node) || mayBeAbsent(type));
  const standIn = node.initializer || needsFields(schema) ? schema.default : {};
  return { binding: { from: 'field', key, ...(signalAt && { signalAt, ifAbsent: standIn }) }, schema, isRequired };
}

/** Whether a type asks only for what a handler's context holds: `signal`, `progress`, or both. */
function isContext(node: ParameterDeclaration, type: Type, checker: TypeChecker): boolean {
  // Without types, only a handler's own shape tells it from `kill(pid, { signal })`.
  const [first, second] = node.parent.parameters;
  const isHandlerShaped = node === second && first && ts.isObjectBindingPattern(first.name);
  const members = checker.getPropertiesOfType(type.getNonNullableType());
  return (
    members.length > 0 &&
    members.every((member) => {
      const memberType = checker.getTypeOfSymbol(member).getNonNullableType();
      const isUntyped = isHandlerShaped && memberType.flags & ts.TypeFlags.Any;
      if (member.name === 'signal') return isUntyped || isSignal(memberType);
      return member.name === 'progress' && (isUntyped || memberType.getCallSignatures().length > 0);
    })
  );
}

// A destructured parameter has no name of its own, so it takes that of the `@param` in its position.
function nameOf(node: ParameterDeclaration, position: number, help: ReadonlyMap<string, string>): string {
  if (ts.isIdentifier(node.name)) return node.name.text;
  const siblings = node.parent.parameters.map(({ name }) => name.getText());
  const tagged = [...help.keys()].filter((name) => !name.includes('.'))[position];
  if (tagged && !siblings.includes(tagged)) return tagged;
  const isOnlyPattern = node.parent.parameters.filter(({ name }) => !ts.isIdentifier(name)).length === 1;
  const isOptions = isOnlyPattern && ts.isObjectBindingPattern(node.name) && !siblings.includes('options');
  return isOptions ? 'options' : `argument${position + 1}`;
}

function parameterHelp(declaration: SignatureDeclaration): Map<string, string> {
  const tags = ts.getJSDocTags(declaration).filter(ts.isJSDocParameterTag);
  return new Map(tags.map((tag) => [tag.name.getText(), tidy(ts.getTextOfJSDocComment(tag.comment) ?? '')]));
}
