import { oneLine, snakeCase } from '@verbport/schema-core';
import type { Entry, Surface } from '@verbport/surface-policy';

const READING_WORDS = new Set(
  `list ls show get view status info describe search find inspect log logs history diff cat print version current whoami
  count stats summary overview report outdated why explain blame grep ps`.split(/\s+/),
);
// `get-or-create` and `log rotate` name a reading word too.
const WRITING_WORDS =
  /^(or|and|add|create|new|set|put|edit|update|run|start|stop|sync|send|clear|rotate|write|commit|merge|in|out)$/;
const WRITING_OPENERS = new Set('add bump change create edit manage modify set update write'.split(' '));

/** A verb and the effect that it seems to have, for a person to judge. */
export interface Proposal {
  readonly id: string;
  readonly summary: string;
}

/** The effects that the names of undeclared verbs suggest. */
export interface Proposals {
  readonly read: readonly Proposal[];
  readonly destructive: readonly Proposal[];
  /** How many verbs would run unasked with no declared effect. */
  readonly undeclared: number;
}

/** Proposes effects. A read is only ever a proposal, since no name proves that a verb changes nothing. */
export function proposeEffects(surface: Surface): Proposals {
  const undeclared = surface.entries.filter((entry) => !surface.view(entry).isDeclared && !entry.id.includes('*'));
  const isDestructive = (entry: Entry): boolean => surface.view(entry).effect === 'destructive';
  return {
    read: undeclared.filter((entry) => !isDestructive(entry) && seemsToRead(entry)).map(toProposal),
    destructive: undeclared.filter(isDestructive).map(toProposal),
    undeclared: undeclared.filter((entry) => surface.view(entry).standing.action === 'allow').length,
  };
}

function seemsToRead({ verb }: Entry): boolean {
  const words = snakeCase(verb.path.at(-1) ?? '').split('_');
  const isReading = (word = ''): boolean => READING_WORDS.has(word);
  // A `version` that takes an operand sets the version, and a summary such as "Bump a package" outweighs the name.
  const setsValue = words.at(-1) === 'version' && verb.parameters.some(({ kind }) => kind === 'positional');
  const opener = /^\w+/.exec(verb.summary)?.[0].toLowerCase().replace(/s$/, '') ?? '';
  if (setsValue || WRITING_OPENERS.has(opener)) return false;
  return (isReading(words[0]) || isReading(words.at(-1))) && !words.some((word) => WRITING_WORDS.test(word));
}

function toProposal({ id, verb }: Entry): Proposal {
  return {
    id,
    summary: oneLine(verb.summary)
      .replace(/\p{Cc}/gu, '')
      .slice(0, 70),
  };
}
