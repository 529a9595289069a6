import type { BindingName, Node, Type, TypeChecker } from 'typescript';

/** Where in a signature a type stands. */
export interface Site {
  readonly checker: TypeChecker;
  /** The parameter or field that has this type. */
  readonly node: Node;
  readonly label: string;
  readonly parents: readonly Type[];
  /** The pattern that destructures it, which may hold defaults. */
  readonly pattern?: BindingName;
  /** Help from tags such as `@param options.speed`, by label. */
  readonly help: ReadonlyMap<string, string>;
  /** A field that is supplied by us, not by the caller. */
  readonly omit?: string;
}

/** Thrown for a type that JSON cannot carry. */
export interface Uncarried extends Error {
  readonly node: Node;
}

const STAND_INS: readonly (readonly [RegExp, string])[] = [
  [/^(Readonly)?Set</, 'an array'],
  [/^(Readonly)?Map</, 'a Record'],
  [/^(bigint|RegExp|Uint8Array|ArrayBuffer)\b/, 'a string'],
];

/** The error for a type that JSON cannot carry. `problem` follows the quoted label. */
export function uncarried({ label, node }: Pick<Site, 'label' | 'node'>, problem: string): Uncarried {
  return Object.assign(new Error(`"${label}" ${problem}.`), { node });
}

/** The error for a kind of type, such as "a callback". */
export function cannotCarry(site: Site, type: Type, kind: string): Uncarried {
  const name = site.checker.typeToString(type);
  const instead = STAND_INS.find(([pattern]) => pattern.test(name))?.[1] ?? 'plain data';
  return uncarried(
    site,
    `is ${kind} (${name}), which JSON cannot carry. Take ${instead}, or tag the function @internal`,
  );
}

/** The error for a type that has no declaration in sight. */
export function notFound(site: Site, type: Type): Uncarried {
  const name = site.checker.typeToString(type);
  const advice = "Import or declare it. In place of one of Node's or the DOM's, such as URL or Buffer, take a string";
  return uncarried(site, `has a type that was not found${name === 'any' ? '' : ` (${name})`}. ${advice}`);
}
