import type {
  ParameterDeclaration,
  Signature,
  SignatureDeclaration,
  TupleTypeReference,
  Type,
  TypeChecker,
} from 'typescript';
import { ts } from '../compiler.js';

/** The declaration that names a function's parameters. */
export interface Written {
  readonly declaration: SignatureDeclaration;
  readonly parameters: readonly ParameterDeclaration[];
  /** Their types with generics filled in, where those are known. */
  readonly types?: readonly Type[];
}

/** Finds where a function's parameters are written out, behind overloads and wrappers. */
export function writtenSignature(call: Signature, checker: TypeChecker): Written | undefined {
  const { declaration } = call;
  if (!declaration || ts.isJSDocSignature(declaration)) return undefined;
  const types = call.parameters.map((parameter) => checker.getTypeOfSymbol(parameter));
  return implementationOf(declaration) ?? wrappedBy(declaration, types, checker) ?? written(declaration, types);
}

function written(declaration: SignatureDeclaration, types?: readonly Type[]): Written {
  return { declaration, parameters: declaration.parameters.filter(({ name }) => name.getText() !== 'this'), types };
}

// The implementation of an overloaded function takes all that its overloads do.
function implementationOf(overload: SignatureDeclaration): Written | undefined {
  if (!ts.isFunctionDeclaration(overload) || overload.body) return undefined;
  const siblings = overload.getSourceFile().statements.filter(ts.isFunctionDeclaration);
  const declaration = siblings.find(({ name, body }) => body && name?.text === overload.name?.text);
  return declaration && written(declaration);
}

// A wrapper takes `...args`, as a tuple whose labels are the parameters of the function that it wraps.
function wrappedBy(wrapper: SignatureDeclaration, [rest]: readonly Type[], checker: TypeChecker): Written | undefined {
  const [first] = wrapper.parameters;
  if (!first?.dotDotDotToken || !rest || !checker.isTupleType(rest)) return undefined;
  const types = checker.getTypeArguments(rest as TupleTypeReference);
  if (types.length === 0) return { declaration: wrapper, parameters: [] };
  const [label] = (rest as TupleTypeReference).target.labeledElementDeclarations ?? [];
  const isWhole = label && ts.isParameter(label) && label.parent.parameters.length === types.length;
  return isWhole ? written(label.parent, types) : undefined;
}
