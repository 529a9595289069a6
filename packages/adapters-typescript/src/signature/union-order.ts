import type { Node, Type, TypeChecker, TypeNode, UnionType } from 'typescript';
import { ts } from '../compiler.js';

/** A union's members as its author listed them. The compiler sorts them by when it first met each. */
export function inWrittenOrder(union: UnionType, declaration: Node, checker: TypeChecker): Type[] {
  const order = [declaration, ...(union.aliasSymbol?.declarations ?? [])].flatMap((node) =>
    written((node as { type?: TypeNode }).type, checker),
  );
  const rank = (member: Type): number => (order.includes(member) ? order.indexOf(member) : order.length);
  return union.types.toSorted((a, b) => rank(a) - rank(b));
}

function written(node: TypeNode | undefined, checker: TypeChecker, open: readonly Node[] = []): Type[] {
  if (!node || open.includes(node)) return [];
  const follow = (inner: TypeNode): Type[] => written(inner, checker, [...open, node]);
  if (ts.isUnionTypeNode(node)) return node.types.flatMap(follow);
  if (ts.isParenthesizedTypeNode(node)) return follow(node.type);
  if (ts.isArrayTypeNode(node)) return follow(node.elementType);
  const type = checker.getTypeFromTypeNode(node);
  const alias = type.isUnion() ? type.aliasSymbol?.declarations?.find(ts.isTypeAliasDeclaration) : undefined;
  return alias ? follow(alias.type) : [type];
}
