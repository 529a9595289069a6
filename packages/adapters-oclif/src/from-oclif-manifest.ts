import {
  type Catalog,
  createScreen,
  declareVerbs,
  type Environment,
  nameParameters,
  oneLine,
  type Screen,
  type Verb,
  type VerbDeclaration,
} from '@verbport/schema-core';
import { argumentDrafts } from './arguments.js';
import { flagDrafts } from './flags.js';
import { commandsOf, type ManifestCommand } from './manifest.js';
import { aliasesOf, pathOf, type TopicSeparator, wordsAfter } from './paths.js';

/** What a manifest does not say. The first three are in the `oclif` section of the program's package.json. */
export interface FromOclifOptions {
  /** The source's name: `bin`. */
  readonly name: string;
  /** The default is a colon. */
  readonly topicSeparator?: TopicSeparator;
  readonly additionalHelpFlags?: readonly string[];
  /** The major version of its `@oclif/core`. The default is 4. */
  readonly coreVersion?: number;
  /** Effects, more names, search words, secrets and corrected types, by path: `'apps:create'` or `'apps create'`. */
  readonly verbs?: Readonly<Record<string, VerbDeclaration>>;
  /** With `process.env` here, defaults that came from the environment are withheld. */
  readonly env?: Environment;
}

/** oclif's own help, version and completion. */
const BUILT_IN_PLUGIN = /^@oclif\/plugin-(help|version|autocomplete)$/;

/** Reads a parsed `oclif.manifest.json`. To include plugins, pass a list of manifests: the first to have an id wins. */
export function fromOclifManifest(manifest: unknown, options: FromOclifOptions): Catalog {
  const listed = [manifest].flat().flatMap(commandsOf);
  const commands = [
    ...new Map(listed.map(({ id }) => [id, listed.find((each) => each.id === id) as ManifestCommand])).values(),
  ];
  const ids = commands.flatMap(({ id, aliases = [], hiddenAliases = [] }) => [id, ...aliases, ...hiddenAliases]);
  const screen = createScreen(options.env ?? {});
  const verbs = commands
    .filter(({ hidden, pluginName = '' }) => !hidden && !BUILT_IN_PLUGIN.test(pluginName))
    .map((command) => verbOf(command, ids, screen, options));
  return { version: 1, name: options.name, verbs: declareVerbs(verbs, options.verbs ?? {}), gaps: [] };
}

function verbOf(command: ManifestCommand, ids: readonly string[], screen: Screen, options: FromOclifOptions): Verb {
  const { name, topicSeparator = ':' } = options;
  const path = pathOf(command.id, topicSeparator);
  const shown = (text: string): string =>
    screen.text(
      text.replace(/<%=\s*config\.bin\s*%>/g, () => name).replace(/<%=\s*command\.id\s*%>/g, () => path.join(' ')),
    );
  const drafts = nameParameters([
    ...argumentDrafts(command, wordsAfter(path, ids, topicSeparator), options),
    ...flagDrafts(command.flags),
  ]);
  return {
    path,
    ...aliasesOf(command, topicSeparator),
    summary: oneLine(shown(command.summary ?? command.description ?? '')),
    parameters: drafts.map(({ slot: _slot, help, default: declared, ...parameter }) => {
      const fallback = screen.defaultOf(parameter, declared);
      const text = shown(help ?? '')
        .replace(/\s+/g, ' ')
        .trim();
      return { ...parameter, ...(text && { help: text }), ...(fallback !== undefined && { default: fallback }) };
    }),
    // `--force=false` is the switch, turned on, and then an argument.
    readsFalse: false,
    // Arguments come first, since a flag that takes several values would swallow them.
    argv: [...path, ...drafts.map((draft) => ({ parameter: draft.name, ...draft.slot }))],
  };
}
