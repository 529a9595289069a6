import { type Catalog, type Gap, isRecord, messageOf, setupError, type Verb } from '@verbport/schema-core';
import { buildVerb, type CommandPosition } from './build-verb.js';
import type { SpecDraft } from './draft.js';
import { type LoadSpec, loadCommand } from './load-command.js';
import { draftOptions } from './options.js';
import { type FigCommand, type FigOption, readLabel } from './spec-view.js';
import { visibleSubcommands } from './subcommands.js';

const GENERATED = 'some of its commands or options are known only to a generator, and those are never run';

/** Options of `fromFigSpec`. */
export interface FigOptions {
  /** The source's name. The default is the spec's. */
  readonly name?: string;
  /** Gives the spec, or its promise, that a `loadSpec` names. Without it those commands are gaps. */
  readonly loadSpec?: LoadSpec;
}

/** Reads a Fig completion spec. No function in it is run, and a command that cannot be read is a gap. */
export async function fromFigSpec(spec: unknown, options: FigOptions = {}): Promise<Catalog> {
  const name = options.name ?? readLabel(spec).name[0];
  if (typeof spec === 'function') {
    throw setupError(
      'bad_spec',
      'This Fig spec is a function, and those are never run. If it picks a version, give the spec of one version.',
    );
  }
  if (name === undefined || readLabel(spec).name.length === 0) {
    throw setupError(
      'bad_spec',
      'This is not a Fig spec. One is an object with a "name", and "subcommands", "options" or "args".',
    );
  }
  const verbs = new Map<string, Verb>();
  const gaps: Gap[] = [];

  async function visit(value: unknown, position: CommandPosition, parents: readonly unknown[]): Promise<void> {
    const { path } = position;
    const identity = isRecord(value) ? (value.loadSpec ?? value) : value;
    try {
      if (parents.includes(identity)) throw new Error('its spec contains itself');
      const command = await loadCommand(value, options.loadSpec);
      const here = { ...position, directives: { ...position.directives, ...command.parserDirectives } };
      // A positional could name one of the generated subcommands, which no rule would then cover.
      if (command.generateSpec) gaps.push({ path, reason: GENERATED });
      else if (isRunnable(command, path)) verbs.set(path.join(' '), buildVerb(command, here));
      await visitBelow(command, here, [...parents, identity]);
    } catch (error) {
      gaps.push({ path, reason: messageOf(error) });
    }
  }

  async function visitBelow(command: FigCommand, here: CommandPosition, parents: readonly unknown[]): Promise<void> {
    if (command.subcommands.length === 0) return;
    const inherited = [...handedDown(command, here), ...here.inherited];
    for (const { spec: below, tokens, aliases } of visibleSubcommands(command.subcommands)) {
      if (tokens.length > 0)
        await visit(below, { ...here, path: [...here.path, ...tokens], aliases, inherited }, parents);
      else
        gaps.push({
          path: [...here.path, readLabel(below).name[0] || '?'],
          reason: 'it has no name that could be typed',
        });
    }
  }

  await visit(spec, { path: [], aliases: [], directives: {}, inherited: [] }, []);
  return { version: 1, name, verbs: [...verbs.values()], gaps };
}

// A spec seldom says whether a group does anything by itself. Positionals or options of its own suggest that it does.
function isRunnable({ subcommands, requiresSubcommand, args, options }: FigCommand, path: readonly string[]): boolean {
  if (subcommands.length === 0) return true;
  if (requiresSubcommand !== undefined) return !requiresSubcommand;
  return args.length > 0 || (path.length > 0 && options.some((option) => !option.isPersistent && !endsEarly(option)));
}

// Persistent options follow the path. The program's other options precede it, as in `git -C folder status`.
function handedDown({ options }: FigCommand, { path, directives }: CommandPosition): SpecDraft[] {
  const useful = options.filter((option) => !endsEarly(option));
  const persistent = useful.filter(({ isPersistent }) => isPersistent);
  const leading = useful.filter(({ isPersistent, name }) => !isPersistent && path.length === 0 && name.every(isFlag));
  return [...draftOptions(persistent, directives), ...draftOptions(leading, directives, true)].map((draft) => ({
    ...draft,
    parameter: { ...draft.parameter, inherited: true },
  }));
}

function isFlag(name: string): boolean {
  return name.startsWith('-');
}

function endsEarly({ name, args }: FigOption): boolean {
  return args.length === 0 && name.some((flag) => /^--?(help|version)$/.test(flag));
}
