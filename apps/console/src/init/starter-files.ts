import type { SourceDescription } from '@verbport/sources';
import type { Proposal, Proposals } from './propose.js';

/** The most verbs of each effect that a first config lists, so that it stays short enough to review. */
export const MOST_PROPOSALS = 30;

const ASKING_OFFER = [
  '  // Uncomment this, and a verb with no declared effect asks a person before it runs.',
  '  // "undeclared": "ask",',
];

/** What a first config says. */
export interface Starter {
  readonly schema: string;
  readonly sources: Readonly<Record<string, SourceDescription>>;
  /** Sources that nobody accepted, which are comments. */
  readonly offeredSources: Starter['sources'];
  /** The names of the packs that the guard brings. */
  readonly packs: readonly string[];
  /** Whether `"undeclared": "ask"` is there as a comment. */
  readonly offersAsking: boolean;
  readonly proposals: Proposals;
  /** The reads that a person has accepted. */
  readonly reads: readonly string[];
  /** Other keys, from the flags that were given. */
  readonly settings: Readonly<Record<string, unknown>>;
  readonly rulesFile: string;
}

/** The likely reads that nobody accepted. */
export function offeredReads({ proposals, reads }: Starter): Proposal[] {
  return proposals.read.filter(({ id }) => !reads.includes(id));
}

/** The text of a first config. Reads that nobody accepted are comments. */
export function starterConfig(starter: Starter): string {
  const { schema, sources, offeredSources, packs, proposals, reads, offersAsking, settings, rulesFile } = starter;
  const { guard: _always, deny, ...others } = settings;
  const accepted = reads.map((id) => proposals.read.find((proposal) => proposal.id === id) ?? { id, summary: '' });
  const lines = [
    '{',
    `  "$schema": ${JSON.stringify(schema)},`,
    '  "version": 1,',
    '  "sources": {',
    ...membersOf(offeredSources).map((member) => `    // ${member},`),
    `    ${membersOf(sources).join(',\n    ')}`,
    '  },',
    '  // A sandbox where one works, masks for secrets, and what is known of a popular program.',
    '  "guard": true,',
    packs.length > 0
      ? `  // What you list here wins over the pack for ${packs.join(' and ')}. "verbport inspect" shows every verb and its effect.`
      : '  // A verb that is not listed counts as a write. "verbport inspect" shows every verb and its effect.',
    '  "effects": {',
    '    // An agent may always run a read. Those behind "//" are guessed from their names: check one, then uncomment it.',
    ...listOf('read', [...offeredLines(offeredReads(starter)), ...activeLines(accepted)], ','),
    '    // These ask a person before they run. Move one that is harmless to a "write" list.',
    ...listOf('destructive', activeLines(proposals.destructive.slice(0, MOST_PROPOSALS)), ''),
    '  },',
    ...(offersAsking ? ASKING_OFFER : []),
    '  // Verbs or flags that never run, as in "shop deploy" or "shop * --force".',
    ...membersOf({ deny, ...others }).map((member) => `  ${member},`),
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

function membersOf(values: Readonly<Record<string, unknown>>): string[] {
  return Object.entries(values).flatMap(([key, value]) =>
    value === undefined ? [] : `${JSON.stringify(key)}: ${inline(value)}`,
  );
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
