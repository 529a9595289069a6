import type { Entry } from './entry.js';
import type { Rules } from './rules/compile.js';

/** The operator's toolsets, or else one for each top-level group, with a program's lone verbs under its own name. */
export function groupToolsets(rules: Rules, entries: readonly Entry[]): Map<string, Entry[]> {
  if (rules.toolsets) {
    const named = new Map(rules.toolsetNames.map((name) => [name, new Set<Entry>()]));
    for (const entry of entries) for (const { toolset } of rules.toolsets.onVerb(entry)) named.get(toolset)?.add(entry);
    return new Map([...named].map(([name, members]) => [name, [...members]]));
  }
  const hasOneSource = entries.every(({ source }) => source === entries[0]?.source);
  const groups = new Set(entries.filter((entry) => segmentsOf(entry).length > 1).map(groupOf));
  const toolsets = new Map<string, Entry[]>();
  for (const entry of entries) {
    const group = groupOf(entry);
    const shortName = hasOneSource ? group.slice(entry.source.length + 1) : group;
    const name = groups.has(group) ? shortName : entry.source;
    if (!toolsets.get(name)?.push(entry)) toolsets.set(name, [entry]);
  }
  return toolsets;
}

// Programs spell a group both as `migrate make` and as `migrate:make`.
function segmentsOf({ verb }: Entry): string[] {
  return verb.path.flatMap((token) => token.split(':'));
}

function groupOf(entry: Entry): string {
  return `${entry.source} ${segmentsOf(entry)[0] ?? ''}`;
}
