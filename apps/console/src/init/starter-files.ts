import type { Proposal, Proposals } from './propose.js';

// Of each effect, so that a config stays short enough to review.
const MOST_PROPOSALS = 30;

/** What a first config says. */
export interface Starter {
  readonly schema: string;
  readonly sources: Readonly<Record<string, object>>;
  readonly proposals: Proposals;
  /** The reads that a person has accepted. */
  readonly reads: readonly string[];
  /** Other keys, from the flags that were given. */
  readonly settings: Readonly<Record<string, unknown>>;
  readonly rulesFile: string;
}

/** The text of a first config. Reads that nobody accepted are comments. */
export function starterConfig({ schema, sources, proposals, reads, settings, rulesFile }: Starter): string {
  const offered = proposals.read.filter(({ id }) => !reads.includes(id));
  const accepted = reads.map((id) => proposals.read.find((proposal) => proposal.id === id) ?? { id, summary: '' });
  const lines = [
    '{',
    `  "$schema": ${JSON.stringify(schema)},`,
    '  "version": 1,',
    '  "sources": {',
    Object.entries(sources)
      .map(([name, source]) => `    ${JSON.stringify(name)}: ${inline(source)}`)
      .join(',\n'),
    '  },',
    '  // A verb that is not listed counts as a write. "verbport inspect" shows every verb and its effect.',
    '  "effects": {',
    '    // An agent may always run a read. Those behind "//" are guessed from their names: check one, then uncomment it.',
    ...listOf('read', [...offeredLines(offered), ...activeLines(accepted)], ','),
    '    // These ask a person before they run. Move one that is harmless to a "write" list.',
    ...listOf('destructive', activeLines(proposals.destructive.slice(0, MOST_PROPOSALS)), ''),
    '  },',
    '  // Verbs or flags that never run, as in "shop deploy" or "shop * --force".',
    ...Object.entries(settings)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => `  "${key}": ${inline(value)},`),
    '  // The agent is given these word for word.',
    `  "rules": ${inline([rulesFile])}`,
    '}',
  ];
  return `${lines.join('\n')}\n`;
}

/** The text of a first rules file. The agent reads it as it stands, so it holds no note to the operator. */
export function starterRules(names: readonly string[]): string {
  return `# Rules for ${names.join(' and ')}

- Look at the present state before you change it.
- Ask the person when a value is missing. Do not make one up.
- When a call is refused, say so, and do not look for another way to do the same thing.
- Report what you changed, with the commands that you ran.
`;
}

function listOf(key: string, lines: readonly string[], end: string): string[] {
  if (lines.length === 0) return [`    "${key}": []${end}`];
  return [`    "${key}": [`, ...lines.map((line) => `      ${line}`), `    ]${end}`];
}

function offeredLines(proposals: readonly Proposal[]): string[] {
  const lines = proposals.slice(0, MOST_PROPOSALS).map((proposal) => `// ${lineOf(proposal, ',')}`);
  const rest = proposals.length - lines.length;
  return rest > 0 ? [...lines, `// And ${rest} more. A selector such as "shop * list" covers many.`] : lines;
}

function activeLines(proposals: readonly Proposal[]): string[] {
  return proposals.map((proposal, index) => lineOf(proposal, index < proposals.length - 1 ? ',' : ''));
}

function lineOf({ id, summary }: Proposal, comma: string): string {
  return `${JSON.stringify(id)}${comma}${summary ? ` // ${summary}` : ''}`;
}

function inline(value: unknown): string {
  return JSON.stringify(value, null, 1)
    .replace(/\[\n\s*/g, '[')
    .replace(/\n\s*]/g, ']')
    .replace(/\n\s*/g, ' ');
}
