import type { Verb } from '@verbport/schema-core';
import { placeOfChild } from '../probe/children.js';
import { commandsByPath, type HelpCommand, isOnParentsPage } from '../probe/command.js';
import { isWord } from '../usage/grammar.js';

// `Commands:`, then `If no command is given, it defaults to build` or `what to do (by default build)`.
const DEFAULT_COMMAND = /^(?:sub)?commands:\n {2}.*\b(?:by default|defaults to) ([\w-]+)/im;

/** Gives the path of the verb that a command is another name for, among commands that are verbs. */
export function twinFinder(commands: readonly HelpCommand[]): (command: HelpCommand) => readonly string[] | undefined {
  const byPath = commandsByPath(commands);
  const byOutline = new Map<string, HelpCommand[]>();
  for (const command of commands.filter(({ page }) => page.description !== '' && page.options.length > 0)) {
    const outline = outlineOf(command);
    byOutline.set(outline, [...(byOutline.get(outline) ?? []), command]);
  }
  const originalOf = (command: HelpCommand): HelpCommand | undefined => {
    const child = defaultChildOf(command, byPath);
    if (child) return child;
    const aliases = command.page.aliases.flatMap(
      (alias) => (alias.includes(' ') && byPath.get(alias.slice(alias.indexOf(' ') + 1))) || [],
    );
    const named = pathInUsage(command, byPath);
    if (named && aliases.length === 0) return named;
    // The longest path says most: `container rm`, and not `rm`.
    const alike = aliases.length > 1 ? aliases : (byOutline.get(outlineOf(command)) ?? []);
    const [first] = alike.toSorted((a, b) => b.path.length - a.path.length);
    const isSibling = first?.path.length === command.path.length && aliases.length < 2;
    return first === command || isSibling ? undefined : first;
  };
  return (command) => {
    const original = originalOf(command);
    const further = original && originalOf(original);
    return (further && further !== command ? further : original)?.path;
  };
}

/** The subcommand that runs when none is named, as a usage line shows it: `stash [push …]`. */
export function defaultChildOf(
  command: HelpCommand,
  byPath: ReadonlyMap<string, HelpCommand>,
): HelpCommand | undefined {
  const names = command.forms.flatMap((form) => {
    const element = form[placeOfChild(form, command)];
    if (!element || isWord(element) || !element.isOptional || element.branches.length > 1) return [];
    const [word] = element.branches[0] ?? [];
    return isWord(word) && command.children.some(({ name }) => name === word.text) ? [word.text] : [];
  });
  const runsByItself = command.forms.some((form) => placeOfChild(form, command) < 0);
  return names.length === 1 && !runsByItself ? byPath.get([...command.path, ...names].join(' ')) : undefined;
}

/**
 * The program with no command, as a twin of the command that its help says it then runs. It takes no operand, since the
 * program would read one as the name of another command, perhaps a hidden one.
 */
export function defaultVerb({ page }: HelpCommand, verbs: readonly Verb[]): Verb[] | undefined {
  const name = DEFAULT_COMMAND.exec(page.text)?.[1];
  const found = verbs.find(({ path }) => path.join(' ') === name);
  if (!found || found.parameters.some(({ required }) => required)) return undefined;
  const { aliases, ...verb } = found;
  const parameters = verb.parameters.filter(({ kind }) => kind === 'option');
  const argv = verb.argv?.filter(
    (part) => typeof part === 'string' || parameters.some(({ name }) => 'parameter' in part && part.parameter === name),
  );
  return [{ ...verb, path: [], twinOf: verb.path, parameters, argv }];
}

// `git stage -h` prints the very page of `git add`, and names only that.
function pathInUsage(command: HelpCommand, byPath: ReadonlyMap<string, HelpCommand>): HelpCommand | undefined {
  const { page, path } = command;
  const shown = new Set(
    page.usage.map((line) =>
      line
        .split(' ')
        .slice(1, path.length + 1)
        .join(' '),
    ),
  );
  const [only = ''] = shown;
  const other = shown.size === 1 && only !== path.join(' ') ? byPath.get(only) : undefined;
  return other?.page.text === page.text && !isOnParentsPage(command) ? other : undefined;
}

function outlineOf({ page, path, forms }: HelpCommand): string {
  return JSON.stringify([path.at(-1), page.description, forms, page.options]);
}
