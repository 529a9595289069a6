import {
  type Catalog,
  createScreen,
  type Environment,
  type Gap,
  messageOf,
  oneLine,
  type Screen,
  type Verb,
} from '@verbport/schema-core';
import { type CommanderLevel, type CommandLine, executableLine, handlerLine } from './argv/command-line.js';
import { type ChildView, type CommandView, viewCommand } from './command-view.js';
import { readOptions, readPositionals, restArguments } from './parameters/read-parameters.js';

/** What the reader of a tree may be told. */
export interface TreeOptions {
  readonly environment: Environment;
  /** Reads a subcommand that is a separate program, if it can. */
  readonly readExecutable?: (child: ChildView) => Catalog | undefined;
}

interface TreeWalk extends TreeOptions {
  readonly screen: Screen;
  readonly verbs: Verb[];
  readonly gaps: Gap[];
}

/** The commands above this one, and every way to spell its path, the real one first. */
interface TreePlace {
  readonly parents: readonly CommanderLevel[];
  readonly spellings: readonly (readonly string[])[];
}

const MOST_SPELLINGS = 12;
const BEGINS_WITH_HELP = /^[^)]*\)\s*(=>)?\s*\{?\s*(return )?[\w$.]+\.(outputHelp|help)\(/;

/** Every visible verb of a tree, in declaration order. A command that throws while it is read is a gap. */
export function readTree(program: object, options: TreeOptions): Pick<Catalog, 'verbs' | 'gaps'> {
  const walk: TreeWalk = { ...options, screen: createScreen(options.environment), verbs: [], gaps: [] };
  visit(walk, program, { parents: [], spellings: [[]] });
  return { verbs: walk.verbs, gaps: walk.gaps };
}

function visit(walk: TreeWalk, raw: object, place: TreePlace, child?: ChildView): void {
  try {
    const command = viewCommand(raw);
    if (child?.executable) addExecutable(walk, command, place, child);
    else addCommand(walk, command, place, child);
  } catch (error) {
    walk.gaps.push({ path: place.spellings[0] ?? [], reason: walk.screen.text(messageOf(error)) });
  }
}

function addCommand(walk: TreeWalk, command: CommandView, place: TreePlace, self?: ChildView): void {
  const levels = [...place.parents, { token: self?.name, command, options: readOptions(command, walk.screen) }];
  const isVerb = runsItself(command, self);
  if (isVerb && !isHeading(command, place, self)) {
    addVerb(walk, place, command.summary, handlerLine(levels, readPositionals(command, walk.screen)));
  }
  const seen = new Set<string>();
  for (const child of command.children) {
    // Old versions allow a name twice, and the first wins.
    if (seen.has(child.name)) continue;
    seen.add(child.name);
    if (child.name !== '*' && child.name !== '' && !child.isHidden) {
      const names = [child.name, ...child.aliases];
      const spellings = place.spellings.flatMap((path) => names.map((name) => [...path, name]));
      visit(walk, child.command, { parents: levels, spellings: spellings.slice(0, MOST_SPELLINGS) }, child);
    } else if (!isVerb && standsForParent(child)) visit(walk, child.command, { ...place, parents: levels }, child);
  }
}

function runsItself(command: CommandView, self?: ChildView): boolean {
  if (command.children.length === 0) return true;
  if (command.children.some(({ isDefault }) => isDefault)) return false;
  if (!command.isLegacy) return command.hasHandler || Boolean(self?.isListenedFor);
  // An old root's handler is the catch-all event, which mostly says "unknown command".
  return command.arguments.length > 0;
}

// Some commands exist only for the help: an empty `db` beside `db:migrate`, or one whose handler prints it.
function isHeading(command: CommandView, place: TreePlace, self?: ChildView): boolean {
  if (command.arguments.length > 0) return false;
  if (command.hasHandler || self?.isListenedFor) return BEGINS_WITH_HELP.test(command.handlerSource ?? '');
  const siblings = place.parents.at(-1)?.command.children ?? [];
  return siblings.some(({ name }) => name.startsWith(`${self?.name}:`));
}

// People reach a hidden default command, or a catch-all that declares something, by typing the parent's path alone.
function standsForParent(child: ChildView): boolean {
  if (child.isDefault) return true;
  if (child.name !== '*' || child.isHidden) return false;
  const command = viewCommand(child.command);
  return command.arguments.length + command.options.length > 0;
}

function addExecutable(walk: TreeWalk, command: CommandView, place: TreePlace, child: ChildView): void {
  const catalog = walk.readExecutable?.(child);
  const path = place.spellings[0] ?? [];
  for (const verb of catalog?.verbs ?? [unreadExecutable(command, walk.screen)]) {
    const line = executableLine(place.parents, child.name, { argv: [], ...verb });
    const own = [verb.path, ...(verb.aliases ?? []).map((alias) => aliasPath(verb, alias))];
    const spellings = place.spellings.flatMap((above) => own.map((below) => [...above, ...below]));
    const summary = verb.path.length === 0 ? command.summary || verb.summary : verb.summary;
    addVerb(walk, { ...place, spellings: spellings.slice(0, MOST_SPELLINGS) }, summary, line);
  }
  walk.gaps.push(...(catalog?.gaps ?? []).map((gap) => ({ ...gap, path: [...path, ...gap.path] })));
}

// Its parser is unknown, so declared arguments take no dash, and all else goes through one list.
function unreadExecutable(command: CommandView, screen: Screen): Verb {
  const rejects = [{ pattern: '^-', reason: 'it starts with a dash, so the program could read it as an option' }];
  const declared = command.arguments.length > 0 ? readPositionals(command, screen) : [];
  const rest = { ...restArguments(), name: declared.length > 0 ? 'more_args' : 'args' };
  const parameters = [...declared.map((parameter) => ({ ...parameter, rejects })), rest];
  const argv = parameters.map(({ name }, index) => ({ parameter: name, skippable: index >= declared.length - 1 }));
  return { path: [], summary: '', parameters, argv };
}

function aliasPath(verb: Verb, alias: string): string[] {
  return alias.includes(' ') ? alias.split(' ') : [...verb.path.slice(0, -1), alias];
}

function addVerb(walk: TreeWalk, place: TreePlace, summary: string, line: CommandLine): void {
  const [path = [], ...others] = place.spellings;
  const hasSameParent = (other: readonly string[]): boolean =>
    other.slice(0, -1).every((name, at) => name === path[at]);
  const aliases = others.map((other) => (hasSameParent(other) ? other.slice(-1) : other).join(' '));
  const shown = oneLine(walk.screen.text(summary));
  walk.verbs.push({ path, ...(aliases.length > 0 && { aliases }), summary: shown, ...line });
}
