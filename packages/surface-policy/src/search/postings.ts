import type { Term } from './vocabulary.js';

const FIRST_CAPACITY = 1024;

/** The verbs that hold one term, and how much of each verb it is. */
export interface PostingList {
  readonly positions: Int32Array;
  readonly weights: Float32Array;
}

/** The posting list of every term. */
export interface Postings {
  /** Verbs must be added in the order of their positions. */
  readonly add: (term: Term, position: number, weight: number) => void;
  /** To be asked only once every verb has been added. */
  readonly of: (term: Term) => PostingList;
}

/** Keeps every term's postings as a linked list in shared typed arrays: a million of them make no garbage. */
export function createPostings(): Postings {
  let positions = new Int32Array(FIRST_CAPACITY);
  let previous = new Int32Array(FIRST_CAPACITY);
  let weights = new Float32Array(FIRST_CAPACITY);
  let size = 0;
  const gathered = new Map<Term, PostingList>();

  function add(term: Term, position: number, weight: number): void {
    if (term.lastPosition === position) {
      weights[term.lastPosting] = (weights[term.lastPosting] ?? 0) + weight;
      return;
    }
    if (size === positions.length) {
      positions = copied(positions, new Int32Array(size * 2));
      previous = copied(previous, new Int32Array(size * 2));
      weights = copied(weights, new Float32Array(size * 2));
    }
    positions[size] = position;
    previous[size] = term.lastPosting;
    weights[size] = weight;
    term.lastPosition = position;
    term.lastPosting = size++;
    term.holders++;
  }

  // Following the links misses the processor's cache at every step, so it is done once for each term.
  function of(term: Term): PostingList {
    const known = gathered.get(term);
    if (known) return known;
    const list = { positions: new Int32Array(term.holders), weights: new Float32Array(term.holders) };
    for (let at = term.lastPosting, index = 0; at >= 0; at = previous[at] ?? -1, index++) {
      list.positions[index] = positions[at] ?? 0;
      list.weights[index] = weights[at] ?? 0;
    }
    gathered.set(term, list);
    return list;
  }

  return { add, of };
}

function copied<Numbers extends Int32Array | Float32Array>(from: Numbers, to: Numbers): Numbers {
  to.set(from);
  return to;
}
