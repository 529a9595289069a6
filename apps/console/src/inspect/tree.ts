import { type Effect, oneLine, verbId } from '@verbport/schema-core';
import type { OpenSource } from '@verbport/sources';
import type { Entry, Surface } from '@verbport/surface-policy';
import { inert, paint } from '../terminal/colour.js';
import { count } from '../terminal/phrases.js';

const WIDEST_NAME = 40;
const EFFECT_STYLES = { read: 'green', write: 'yellow', destructive: 'red' } as const;

interface PrintedBranch {
  entry?: Entry;
  readonly children: Map<string, PrintedBranch>;
}

/** Each source's verbs as a tree, with the effect of each and what the gate does with it, cut to a width. */
export function renderTree(sources: readonly OpenSource[], surface: Surface, width = Infinity): string {
  const hasUndeclared = surface.entries.some((entry) => !surface.view(entry).isDeclared);
  const notes = [
    ...(surface.persona === undefined ? [] : [`Decisions are for the persona "${surface.persona}".`]),
    ...(hasUndeclared ? ['? marks an effect that nobody declared. Declare it under "effects", or with --read.'] : []),
    'A parameter can raise an effect: "verbport call <id> --input <json> --dry-run" judges one call.',
  ];
  const trees = sources.map((source) => renderSource(source, surface, width));
  return [...trees, paint('dim', notes.join('\n'))].join('\n\n');
}

function renderSource({ catalog, adapter }: OpenSource, surface: Surface, width: number): string {
  const root = growTree(surface.entries.filter(({ source }) => source === catalog.name));
  const rows = [...(root.entry ? [{ label: catalog.name, entry: root.entry }] : []), ...listRows(root, '')];
  const nameWidth = rows.reduce((widest, { label }) => Math.min(WIDEST_NAME, Math.max(widest, label.length)), 0);
  const lines = rows.map(({ label, entry }) => {
    const name = inert(label);
    return entry ? `${name.padEnd(nameWidth)}  ${renderVerb(entry, surface, width - nameWidth - 2)}` : name;
  });
  const gaps = catalog.gaps.map(({ path, reason }) => inert(`  ${verbId(catalog.name, path)}: ${oneLine(reason)}`));
  const heading = `${paint('bold', catalog.name)}: ${count(catalog.verbs.length, 'verb')} (adapter: ${adapter})`;
  return [
    heading,
    ...lines,
    ...(gaps.length > 0 ? ['Gaps (what could not be read is not served):', ...gaps] : []),
  ].join('\n');
}

function growTree(entries: readonly Entry[]): PrintedBranch {
  const root: PrintedBranch = { children: new Map() };
  for (const entry of entries) {
    let branch = root;
    for (const token of entry.verb.path) {
      const child = branch.children.get(token) ?? { children: new Map() };
      branch.children.set(token, child);
      branch = child;
    }
    branch.entry = entry;
  }
  return root;
}

function listRows({ children }: PrintedBranch, indent: string): { label: string; entry?: Entry }[] {
  return [...children].flatMap(([token, child], index) => {
    const isLast = index === children.size - 1;
    const row = { label: `${indent}${isLast ? '└─' : '├─'} ${token}`, entry: child.entry };
    return [row, ...listRows(child, indent + (isLast ? '   ' : '│  '))];
  });
}

function renderVerb(entry: Entry, surface: Surface, width: number): string {
  const { verb, effect, isDeclared, standing } = surface.view(entry);
  const [mark, decision] = [markEffect(effect, isDeclared), standing.action.padEnd(6)];
  const room = Math.max(20, width - mark.length - decision.length - 4);
  const summary = inert(oneLine(verb.summary));
  const shown = summary.length > room ? `${summary.slice(0, room - 1)}…` : summary;
  return `${paint(EFFECT_STYLES[effect], mark)}  ${decision}  ${shown}`.trimEnd();
}

function markEffect(effect: Effect, isDeclared: boolean): string {
  return `${effect}${isDeclared ? '' : '?'}`.padEnd('destructive?'.length);
}
