import { flagOf, type Parameter } from '@verbport/schema-core';

const MOST_WORDS = 20;
const STEM_LENGTH = 5;

/** Whether a parameter is always shown with its verb. */
export function isNeeded({ required, kind }: Parameter): boolean {
  return required === true || kind === 'positional';
}

/** Scores parameters for a query: by their exact flag or name, then by its words in their name, then in their help. */
export function relevanceTo(query: string): (parameter: Parameter) => number {
  const typed = query.split(/[\s,=]+/, MOST_WORDS);
  const words = query.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu) ?? [];
  const stems = words.slice(0, MOST_WORDS).map((word) => word.slice(0, STEM_LENGTH));
  return (parameter) => {
    const { name, help = '', offFlag, flagAliases = [], offAliases = [] } = parameter;
    const spellings = [name, flagOf(parameter), offFlag, ...flagAliases, ...offAliases];
    const text = help.toLowerCase();
    const score = stems.reduce((sum, stem) => sum + (name.includes(stem) ? 4 : text.includes(stem) ? 1 : 0), 0);
    return score + (typed.some((word) => spellings.includes(word)) ? 8 : 0);
  };
}

/**
 * A verb's parameters, with those that a call most likely needs first. No help says which options are the main ones,
 * but authors give those a short flag and a one-word name, and speak of them in the help of the others.
 */
export function mainFirst(parameters: readonly Parameter[]): Parameter[] {
  const mentions = new Map<string, number>();
  for (const { name, help = '' } of parameters) {
    const words = [...name.split('_'), ...(help.match(/(?<=--)[a-z]+/g) ?? [])];
    for (const word of new Set(words)) mentions.set(word, (mentions.get(word) ?? 0) + 1);
  }
  const score = (parameter: Parameter): number => {
    if (isNeeded(parameter)) return Number.MAX_SAFE_INTEGER;
    const { name, flagAliases = [], inherited } = parameter;
    const hasShortForm = flagAliases.some((alias) => /^-\w$/.test(alias));
    const isOneWord = /^[a-z]{2,}$/.test(name);
    const fame = isOneWord ? Math.min(Math.log2(mentions.get(name) ?? 1), 3) / 2 : 0;
    return (hasShortForm ? 2 : 0) + (isOneWord ? 1 : 0) + fame - (inherited ? 5 : 0);
  };
  return byScore(parameters, score);
}

/** Parameters from the highest score down. Equals keep their order. */
export function byScore(parameters: readonly Parameter[], score: (parameter: Parameter) => number): Parameter[] {
  const scored = parameters.map((parameter) => ({ parameter, score: score(parameter) }));
  return scored.sort((a, b) => b.score - a.score).map(({ parameter }) => parameter);
}
