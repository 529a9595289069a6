import {
  type ArgvPart,
  nameParameters,
  type Parameter,
  type Reject,
  type Verb,
  withoutSecretDefault,
} from '@verbport/schema-core';
import { LEADING_DASH, reservedWords, type SpecDraft } from './draft.js';
import { firstSentence } from './help.js';
import { draftOptions } from './options.js';
import { draftPositionals } from './positionals.js';
import { effectOf, type FigCommand, type FigDirectives, readLabel } from './spec-view.js';

/** Where a command stands, and what its parents hand down. */
export interface CommandPosition {
  readonly path: readonly string[];
  readonly aliases: readonly string[];
  readonly directives: FigDirectives;
  /** The nearest parent's options first. */
  readonly inherited: readonly SpecDraft[];
}

/** The verb for one command, with a template that assumes as little as it can of the parser. */
export function buildVerb(command: FigCommand, { path, aliases, directives, inherited }: CommandPosition): Verb {
  const options = withoutShadowed([...draftOptions(command.options, directives), ...inherited]);
  const listsSeparator = command.options.some(({ name }) => name.includes('--'));
  const drafts = [...draftPositionals(command.args, listsSeparator), ...options];
  const subcommands = command.subcommands.flatMap((subcommand) => readLabel(subcommand).name);
  const keywords = reservedWords([...subcommands, ...command.options.flatMap(({ name }) => name)].filter(isWord));
  const parameters = nameParameters(drafts.map((draft) => withRejects(draft, keywords))).map(withoutSecretDefault);

  function slotsAt(place: SpecDraft['place']): ArgvPart[] {
    return drafts.flatMap((draft, index) =>
      draft.place === place ? { parameter: parameters[index]?.name ?? '', ...draft.slot } : [],
    );
  }

  // A parser that stops at the first positional follows POSIX, so it also knows `--`.
  const mustPrecede =
    directives.optionsMustPrecedeArguments || drafts.some(({ standsAlone }) => standsAlone === 'first');
  const rest = mustPrecede
    ? [...slotsAt('open'), ...slotsAt('option'), { separator: '--' }, ...slotsAt('positional')]
    : [...slotsAt('option'), ...slotsAt('positional'), ...slotsAt('open')];
  return {
    path,
    ...(aliases.length > 0 && { aliases }),
    summary: firstSentence(command.description),
    ...effectOf(command),
    ...(directives.optionsMustPrecedeArguments && { operandsEndOptions: true }),
    parameters,
    argv: [...slotsAt('before-path'), ...path, ...rest],
  };
}

function withoutShadowed(drafts: readonly SpecDraft[]): SpecDraft[] {
  const names = new Set<string>();
  return drafts.filter(({ parameter: { name } }) => !names.has(name) && names.add(name));
}

function isWord(name: string): boolean {
  return !name.startsWith('-');
}

// Even an option's value is checked: where the spec is wrong about the option, that value is read as the subcommand.
function withRejects({ parameter, standsAlone }: SpecDraft, keywords: readonly Reject[]): Parameter {
  if (!standsAlone) return parameter;
  const rejects = [LEADING_DASH, ...keywords].map((reject) =>
    standsAlone === 'first' ? { ...reject, at: standsAlone } : reject,
  );
  return { ...parameter, rejects: [...(parameter.rejects ?? []), ...rejects] };
}
