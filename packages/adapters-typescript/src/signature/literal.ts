import type { Json } from '@verbport/schema-core';
import type { Expression, Type, TypeChecker } from 'typescript';
import { ts } from '../compiler.js';

/** The one value of a literal type. */
export function literalOf(type: Type, checker: TypeChecker): Json | undefined {
  if (type.isStringLiteral() || type.isNumberLiteral()) return type.value;
  if (type.flags & ts.TypeFlags.BooleanLiteral) return checker.typeToString(type) === 'true';
  return type.flags & ts.TypeFlags.Null ? null : undefined;
}

/** The value of a default that is written out or is a constant. One that is computed is never shown. */
export function evaluate(node: Expression | undefined, checker: TypeChecker): Json | undefined {
  if (!node) return undefined;
  if (ts.isAsExpression(node) || ts.isSatisfiesExpression(node) || ts.isParenthesizedExpression(node)) {
    return evaluate(node.expression, checker);
  }
  if (ts.isArrayLiteralExpression(node)) {
    const elements = node.elements.map((element) => evaluate(element, checker));
    return elements.every((element) => element !== undefined) ? elements : undefined;
  }
  if (ts.isObjectLiteralExpression(node)) {
    const entries = node.properties.map((member) =>
      ts.isPropertyAssignment(member) && 'text' in member.name
        ? [member.name.text, evaluate(member.initializer, checker)]
        : [],
    );
    return entries.every(([, value]) => value !== undefined) ? Object.fromEntries(entries) : undefined;
  }
  return ts.isSpreadElement(node) ? undefined : literalOf(checker.getTypeAtLocation(node), checker);
}
