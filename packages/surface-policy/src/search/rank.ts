import { bonusesFor } from './bonuses.js';
import type { Corpus } from './corpus.js';
import type { SearchEntry } from './entry.js';
import type { Query } from './query.js';
import { relevanceOf } from './relevance.js';
import { EMPHASIS } from './weights.js';

/** Past the first few, a verb needs this share of the best relevance to count as a match. */
const MIN_SHARE = 0.4;
const ALWAYS_KEPT = 5;
/** Weaker verbs are looked at while there are fewer candidates than this, since a bonus may lift one. */
const MIN_CANDIDATES = 60;
/** How many of the best candidates have their texts read again. */
const SHORTLIST = 20;

interface ScoredVerb {
  readonly position: number;
  readonly entry: SearchEntry;
  readonly isStrong: boolean;
  score: number;
}

/** The positions of the verbs that match, best first. Equal scores keep the order of the index. */
export function rank(query: Query, corpus: Corpus): number[] {
  const { entries } = corpus;
  const unit = Math.log(1 + entries.length);
  const bonuses = bonusesFor(query, corpus.vocabulary);
  const relevances = relevanceOf(query, corpus);
  if (query.sources.size > 0) favourNamedSources(relevances, query, entries);
  let best = 0;
  for (const relevance of relevances) best = Math.max(best, relevance);
  const threshold = query.isOnlySource ? 0 : MIN_SHARE * best;

  const candidates = positionsOfCandidates(relevances, threshold).map((position): ScoredVerb => {
    const entry = entries[position] as SearchEntry;
    const relevance = relevances[position] ?? 0;
    const score = relevance + unit * shareOf(entry, query) * bonuses.ofNames(entry);
    return { position, entry, isStrong: relevance >= threshold, score };
  });
  const shortlist = candidates.sort(byScore).slice(0, SHORTLIST);
  for (const one of shortlist) one.score += unit * shareOf(one.entry, query) * bonuses.ofTexts(one.entry);
  return [...shortlist.sort(byScore), ...candidates.slice(SHORTLIST)]
    .filter(({ isStrong }, place) => isStrong || place < ALWAYS_KEPT)
    .map(({ position }) => position);
}

function favourNamedSources(relevances: Float64Array, query: Query, entries: readonly SearchEntry[]): void {
  entries.forEach((entry, position) => {
    const isAskedFor = query.isOnlySource && query.sources.has(entry.source);
    relevances[position] = (relevances[position] ?? 0) * shareOf(entry, query) + Number(isAskedFor);
  });
}

function shareOf({ source }: SearchEntry, { sources }: Query): number {
  return sources.size === 0 || sources.has(source) ? 1 : EMPHASIS.otherSource;
}

function positionsOfCandidates(relevances: Float64Array, threshold: number): number[] {
  let positions: number[] = [];
  for (const floor of [threshold, threshold * 0.75, threshold / 2, 0]) {
    positions = [];
    for (let position = 0; position < relevances.length; position++) {
      if ((relevances[position] ?? 0) > floor) positions.push(position);
    }
    if (positions.length >= MIN_CANDIDATES) break;
  }
  return positions;
}

function byScore(a: ScoredVerb, b: ScoredVerb): number {
  return b.score - a.score || a.position - b.position;
}
