/** What a command finds at a real path, and below it. A deeper rule wins. */
export type PathRule =
  | { readonly kind: 'writable' | 'read-only'; readonly path: string }
  /** It can be written, and the writes end with the command. */
  | { readonly kind: 'throwaway'; readonly path: string }
  /** It can be written, and the writes go to the folder `upper`. */
  | { readonly kind: 'layered'; readonly path: string; readonly upper: string; readonly work: string }
  | { readonly kind: 'hidden'; readonly path: string; readonly isFolder: boolean }
  /** A file that reads as this text. */
  | { readonly kind: 'replaced'; readonly path: string; readonly text: string };

/** A profile worked out for one moment, in terms that no back end owns. */
export interface Layout {
  /** Shallowest first. */
  readonly rules: readonly PathRule[];
  /** Protected paths in writable folders that are absent, or are links, so that no mount can hold them. */
  readonly unmountable: readonly string[];
  readonly network: boolean;
  readonly env: Readonly<Record<string, string>>;
  /** Only the rules hold: the rest of the machine is as the user has it. */
  readonly isOpen?: boolean;
}

/** A layout with only these rules, and the network. */
export function layoutOf(rules: readonly PathRule[]): Layout {
  return { rules: shallowestFirst(rules), unmountable: [], network: true, env: {} };
}

/** Rules in the order in which they apply. Of two for one path, the first is kept. */
export function shallowestFirst(rules: readonly PathRule[]): PathRule[] {
  const byPath = new Map(rules.toReversed().map((rule) => [rule.path, rule]));
  return [...byPath.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
}
