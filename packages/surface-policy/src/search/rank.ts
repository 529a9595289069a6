import { bonusesFor } from './bonuses.js';
import type { Corpus, Entry } from './corpus.js';
import type { Query } from './query.js';
import { relevanceOf } from './relevance.js';
import { BONUS } from './weights.js';

/** How many of the best matches have their texts read again. */
const SHORTLIST = 20;
/** Past the first few, a verb needs this share of the best relevance to count as a match. */
const MIN_SHARE = 0.4;
const ALWAYS_KEPT = 5;

interface Match {
  readonly position: number;
  readonly entry: Entry;
  readonly relevance: number;
  score: number;
}

/** The positions of the verbs that match, best first. Equal scores keep the order of the index. */
export function rank(query: Query, corpus: Corpus): number[] {
  const unit = Math.log(1 + corpus.entries.length);
  const relevances = relevanceOf(query, corpus);
  const bonuses = bonusesFor(query, corpus.vocabulary);
  const matches: Match[] = [];
  corpus.entries.forEach((entry, position) => {
    const relevance = relevances[position] ?? 0;
    if (relevance === 0 && !query.isOnlySource) return;
    const isNamed = query.sources.has(entry.source);
    if (relevance === 0 && !isNamed) return;
    const score = relevance + unit * (bonuses.ofNames(entry) + (isNamed ? BONUS.source : 0));
    matches.push({ position, entry, relevance, score });
  });

  const threshold = query.isOnlySource
    ? 0
    : MIN_SHARE * matches.reduce((best, one) => Math.max(best, one.relevance), 0);
  const isStrong = ({ relevance }: Match): boolean => relevance >= threshold;
  const shortlist = bestOf(matches, SHORTLIST);
  for (const match of shortlist) match.score += unit * bonuses.ofTexts(match.entry);
  const leaders = shortlist.sort(byScore).slice(0, ALWAYS_KEPT);
  const kept = [...leaders.filter((match) => !isStrong(match)), ...matches.filter(isStrong)];
  return kept.sort(byScore).map(({ position }) => position);
}

// Most matches are weak and will be dropped, so sorting them all would be most of a query's cost.
function bestOf(matches: readonly Match[], count: number): Match[] {
  const best: Match[] = [];
  for (const match of matches) {
    if (match.score <= (best[count - 1]?.score ?? -Infinity)) continue;
    best.splice(best.findLastIndex(({ score }) => score >= match.score) + 1, 0, match);
    best.length = Math.min(best.length, count);
  }
  return best;
}

function byScore(a: Match, b: Match): number {
  return b.score - a.score || a.position - b.position;
}
