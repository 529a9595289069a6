import type { InvalidKdlError, Node, Primitive } from '@bgotink/kdl';
import { messageOf } from '@verbport/schema-core';

/** A node of a KDL document, as plain data. */
export interface UsageNode {
  readonly name: string;
  readonly values: readonly Primitive[];
  readonly properties: Readonly<Record<string, Primitive>>;
  readonly children: readonly UsageNode[];
  /** `file:line`, for messages. */
  readonly place: string;
}

/** Parses KDL of either version. A mistake is thrown with its line. */
export async function parseNodes(text: string, file: string): Promise<UsageNode[]> {
  const [{ getLocation }, { parseCompat }] = await Promise.all([
    import('@bgotink/kdl'),
    import('@bgotink/kdl/v1-compat'),
  ]);
  const toPlain = (node: Node): UsageNode => ({
    name: node.getName(),
    values: node.getArguments(),
    properties: Object.fromEntries(node.getProperties()),
    children: node.children?.nodes.map(toPlain) ?? [],
    place: `${file}:${getLocation(node.name)?.start.line ?? 1}`,
  });
  try {
    return parseCompat(text, { storeLocations: true }).nodes.map(toPlain);
  } catch (error) {
    // Each version's parser gives a mistake. The one that got further was reading the right version.
    const attempts: InvalidKdlError[] = error instanceof AggregateError ? error.errors : [error];
    const firsts = attempts.map((attempt) => [...(attempt.flat?.() ?? [])][0] ?? attempt);
    const [furthest] = firsts.sort((a, b) => (b.start?.offset ?? 0) - (a.start?.offset ?? 0));
    throw new Error(`${file}:${furthest?.start?.line ?? 1}: This is not valid KDL. ${messageOf(furthest)}`);
  }
}

/** The children of a node that have one name. */
export function childrenNamed({ children }: UsageNode, name: string): UsageNode[] {
  return children.filter((child) => child.name === name);
}

/** A setting of a node. The format takes most as a property, `help="…"`, or as a child, `help "…"`. */
export function settingOf(node: UsageNode, key: string): Primitive | undefined {
  const [child] = childrenNamed(node, key);
  return node.properties[key] ?? (child && (child.values[0] ?? true));
}
