import { readLabel } from './spec-view.js';

/** A subcommand that is still to be read. */
export interface Subcommand {
  readonly spec: unknown;
  /** One token, or several where the spec writes a phrase. Empty when it has no name that could be typed. */
  readonly tokens: readonly string[];
  readonly aliases: readonly string[];
}

/** The subcommands that are not hidden, each name given to the first that claims it. */
export function visibleSubcommands(specs: readonly unknown[]): Subcommand[] {
  const taken = new Set<string>();
  return specs.flatMap((spec): Subcommand[] => {
    const { name, hidden, usage } = readLabel(spec);
    if (hidden) return [];
    const typable = [...new Set(name.map((one) => one.trim().split(/\s+/).join(' ')))].filter(isTypable);
    if (typable.length === 0) return [{ spec, tokens: [], aliases: [] }];
    const free = typable.filter((one) => !taken.has(one));
    // Fig specs list `["i", "install"]` as often as the reverse.
    const main = free.find((one) => usage || /^[^-].{2}/.test(one)) ?? free[0];
    for (const one of free) taken.add(one);
    if (main === undefined) return [];
    const aliases = free.filter((one) => one !== main && !`${main}${one}`.includes(' '));
    return [{ spec, tokens: main.split(' '), aliases }];
  });
}

// `<file>`, `[name]` and `$0` stand for something else, and `*` would be a wildcard in a selector.
function isTypable(name: string): boolean {
  return /^[^<>[\]{}$*|\p{Cc}]+$/u.test(name);
}
