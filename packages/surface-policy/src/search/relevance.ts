import type { Corpus } from './corpus.js';
import type { Meanings } from './meanings.js';
import type { Query } from './query.js';
import { BM25 } from './weights.js';

/** The BM25F score of every verb, by position. Each word of the query counts once, by its best meaning. */
export function relevanceOf(query: Query, corpus: Corpus): Float64Array {
  const count = corpus.entries.length;
  const totals = new Float64Array(count);
  const bests = new Float64Array(count);
  for (const { meanings, emphasis } of query.words) {
    const holders = holdersOf(meanings);
    bests.fill(0);
    for (const [term, strength] of meanings) {
      const worth = emphasis * strength * rarity(Math.max(term.holders, holders), count);
      const { positions, weights } = corpus.postings.of(term);
      for (let index = 0; index < positions.length; index++) {
        const position = positions[index] ?? 0;
        const weight = weights[index] ?? 0;
        const gain = (worth * weight) / (weight + BM25.saturation) - (bests[position] ?? 0);
        if (gain <= 0) continue;
        bests[position] = (bests[position] ?? 0) + gain;
        totals[position] = (totals[position] ?? 0) + gain;
      }
    }
  }
  return totals;
}

// A word is as common as its likeliest meaning, so that a rare synonym cannot outweigh what was typed.
function holdersOf(meanings: Meanings): number {
  const likeliest = Math.max(...meanings.values());
  return Math.max(...[...meanings].map(([{ holders }, strength]) => (strength === likeliest ? holders : 0)));
}

function rarity(holders: number, count: number): number {
  return Math.log(1 + (count - holders + 0.5) / (holders + 0.5));
}
