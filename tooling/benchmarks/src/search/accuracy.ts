import type { Verb } from '@verbport/schema-core';
import type { Program } from './programs.js';
import type { Ranker } from './rankers.js';

/** The shares of questions whose right verb came first, and in the top five. */
export interface Accuracy {
  readonly first: number;
  readonly topFive: number;
}

/** One ranker's accuracy on each program, and the mean in which every program counts the same. */
export function measureAccuracy(programs: readonly Program[], ranker: Ranker): { each: Accuracy[]; mean: Accuracy } {
  const each = programs.map(({ name, verbs, questions }) => {
    const search = ranker(name, verbs);
    const places = questions.map(({ query, gold }) => {
      const right = verbs.find(({ path }) => path.join(' ') === gold.join(' '));
      return right ? [...new Set(search(query).map(commandOf))].indexOf(commandOf(right)) : -1;
    });
    const within = (count: number): number => mean(places.map((place) => Number(place >= 0 && place < count)));
    return { first: within(1), topFive: within(5) };
  });
  return {
    each,
    mean: { first: mean(each.map(({ first }) => first)), topFive: mean(each.map(({ topFive }) => topFive)) },
  };
}

// Twins are one command, and the `search` tool shows one of them.
function commandOf({ path, twinOf = path }: Verb): string {
  return twinOf.join(' ');
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
