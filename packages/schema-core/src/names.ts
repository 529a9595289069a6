import type { Parameter } from './catalog.js';

/** A verb's id: its source's name and its path, as the program spells it. */
export function verbId(source: string, path: readonly string[]): string {
  return [source, ...path].join(' ');
}

/** `--dry-run`, `dryRun` and `DRY_RUN` all give `dry_run`. */
export function snakeCase(text: string): string {
  // Most names already are, and a large catalog has many.
  if (/^[a-z0-9]+(_[a-z0-9]+)*$/.test(text)) return text;
  return text
    .replace(/(\p{Ll}|\p{N})(\p{Lu})/gu, '$1_$2')
    .replace(/(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, '$1_$2')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '_')
    .replace(/^_|_$/g, '');
}

/** The first line of a help text, with its spaces folded. */
export function oneLine(help: string): string {
  return (help.trim().split(/\r?\n/, 1)[0] ?? '').replace(/\s+/g, ' ').trim();
}

/**
 * Gives one verb's parameters their final names. Each draft's `name` is its long flag or its positional as the program
 * spells it (`--dry-run`, `-X`, `fileName`; `cache` for `--no-cache`). On a clash an option keeps the name and a
 * positional gains `_arg`, a capital short flag `_upper`, and an inherited option `_parent`.
 */
export function nameParameters<Draft extends Pick<Parameter, 'name' | 'kind' | 'inherited' | 'flagAliases'>>(
  drafts: readonly Draft[],
): Draft[] {
  const taken = new Set<string>();
  const names = new Map<Draft, string>();
  for (const draft of drafts.toSorted((a, b) => claimOrder(a) - claimOrder(b))) {
    const base = asciiName(draft.name) || (draft.kind === 'positional' ? 'arg' : 'option');
    // Beside `-d, --delete`, whoever writes `d` must not get `-D`.
    const shadowsAlias =
      isCapitalShortFlag(draft) && drafts.some(({ flagAliases }) => flagAliases?.includes(`-${base}`));
    const stem = taken.has(base) || shadowsAlias ? base + clashSuffix(draft) : base;
    let name = stem;
    for (let count = 2; taken.has(name); count++) name = `${stem}_${count}`;
    taken.add(name);
    names.set(draft, name);
  }
  return drafts.map((draft) => ({ ...draft, name: names.get(draft) ?? draft.name }));
}

/** Clients accept only ASCII in names. */
export function asciiName(text: string): string {
  // Most flags need none of the work below, and one program can have 20,000.
  const plain = /^-*([a-z\d]+(?:-[a-z\d]+)*)$/.exec(text)?.[1];
  if (plain) return plain.replaceAll('-', '_');
  return snakeCase(snakeCase(text.normalize('NFD').replace(/\p{M}/gu, '')).replace(/[^a-z0-9]/g, '_'));
}

function isCapitalShortFlag(draft: Pick<Parameter, 'name' | 'kind'>): boolean {
  return draft.kind !== 'positional' && /^-*[A-Z]$/.test(draft.name);
}

function claimOrder(draft: Pick<Parameter, 'name' | 'kind' | 'inherited'>): number {
  if (draft.kind === 'positional') return 4;
  return (isCapitalShortFlag(draft) ? 2 : 0) + (draft.inherited ? 1 : 0);
}

function clashSuffix(draft: Pick<Parameter, 'name' | 'kind' | 'inherited'>): string {
  if (draft.kind === 'positional') return '_arg';
  if (isCapitalShortFlag(draft)) return '_upper';
  return draft.inherited ? '_parent' : '';
}
