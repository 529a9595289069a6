import { type Catalog, createScreen, type Gap, type Run, setupError, type Verb } from '@verbport/schema-core';
import { recognise } from './family/recognise.js';
import { type ManualShelf, manualShelf } from './manual/manual-shelf.js';
import { readManual } from './manual/read-manual.js';
import type { Page } from './page/page.js';
import { readPage } from './page/read-page.js';
import { type Ask, createAsker, type ProbeLimits } from './probe/asker.js';
import { commandsByPath, type HelpCommand } from './probe/command.js';
import { helpRequestOf, promisesHelp, suggestedHelpFlag } from './probe/help-request.js';
import { fetchList, leavesCommandsToList } from './probe/list-command.js';
import { withManual } from './probe/manual.js';
import { pageOf } from './probe/page-of.js';
import { walkFrom } from './probe/walk.js';
import { showsOptions } from './usage/forms.js';
import { buildVerbs } from './verb/build-verbs.js';

/** Options of `fromHelp`. A command beyond a limit becomes a gap. */
export interface HelpOptions extends Partial<ProbeLimits> {
  /** The source's name: the first word of every verb id. */
  readonly name: string;
  /** What `run` starts: the program's absolute path, then any leading arguments. Manuals installed with it are read. */
  readonly command?: readonly string[];
  /** The program's environment. Help may print values from it, and these are kept out of the catalog. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** Told how many commands have answered, and how many are known so far. */
  readonly onProgress?: (done: number, found: number) => void;
  /** Stops the probes. The promise then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

const MOST_MANUALS_MISSING = 5;
const WAY_OUT =
  'Check the command, or describe the program in a catalog or spec file and name that as the source\'s "catalog".';

/** Reads a program's help, and that of each command that it lists, into a catalog. `run` starts the program. */
export async function fromHelp(run: Run, options: HelpOptions): Promise<Catalog> {
  const { name, onProgress, signal } = options;
  const limits = limitsOf(options);
  const ask = createAsker(run, limits, signal);
  const shelf = manualShelf(options.command ?? [], options.env ?? {});
  const [help, rootFlag] = await fetchRoot(ask, name, shelf);
  const family = recognise(help.text);
  // A parser that writes its own help leaves nothing to the manual.
  const page = family.writesUsage || family.showsGoTypes ? help : withManual(help, shelf.own());
  const helpRequest = helpRequestOf(page, family, rootFlag);
  onProgress?.(1, 1);
  const isHelpPromised = promisesHelp(page, family);
  const walk = { ask, limits, helpRequest, isHelpPromised, shelf, onProgress, progress: { done: 1, found: 1 } };
  const findings = await walkFrom(walk, { path: [] }, page, family);
  signal?.throwIfAborted();
  // `db:seed` may be listed both at the root and under `db`.
  const commands = [
    ...commandsByPath(findings.filter((finding): finding is HelpCommand => 'page' in finding)).values(),
  ];
  const gaps = findings.filter((finding): finding is Gap => 'reason' in finding);
  const verbs = buildVerbs(commands, gaps, shelf, createScreen(options.env ?? {}));
  if (verbs.length === 0) {
    const example = gaps[0] ? ` For "${gaps[0].path.join(' ')}", ${gaps[0].reason}.` : '';
    throw setupError('no_help', `The help of "${name}" shows no command that could be read.${example} ${WAY_OUT}`);
  }
  return { version: 1, name, verbs, gaps: [...manualGaps(commands), ...optionGaps(commands, verbs), ...gaps] };
}

async function fetchRoot(ask: Ask, name: string, shelf: ManualShelf): Promise<[Page, string]> {
  const answer = pageOf(await ask(['--help']), []);
  const first = 'page' in answer && leavesCommandsToList(answer.page) ? await fetchList(ask) : answer;
  const isThin = 'page' in first && first.page.options.length + first.page.commands.length === 0;
  const flag = suggestedHelpFlag('page' in first ? (isThin ? first.page.text : '') : (first.printed ?? ''));
  const second = flag === undefined ? undefined : pageOf(await ask([flag]), []);
  if (flag && second && 'page' in second) return [second.page, flag];
  if ('page' in first) return [first.page, '--help'];
  const usage = readManual(shelf.own() ?? '')?.usage;
  if (usage) return [{ ...readPage('', []), usage }, '--help'];
  throw setupError('no_help', `Could not read "${name} --help": ${first.problem.replace(/\.$/, '')}. ${WAY_OUT}`);
}

function limitsOf(options: HelpOptions): ProbeLimits {
  const { concurrency = 4, timeoutSeconds = 20, totalSeconds = 300, maxDepth = 6, maxCommands = 2000 } = options;
  const limits = { concurrency, timeoutSeconds, totalSeconds, maxDepth, maxCommands };
  for (const [key, value] of Object.entries(limits)) {
    if (!(value > 0)) throw setupError('invalid_limit', `"${key}" must be a number above 0, not ${value}.`);
  }
  return limits;
}

// One helper with no manual is nothing to warn of. Many mean that manuals are not installed.
function manualGaps(commands: readonly HelpCommand[]): Gap[] {
  const lacking = commands.filter(({ page, path }) => page.lacksManual && path.length === 1);
  const reason = `the options that only its manuals list, for ${lacking.length} commands. Install its manuals to get them`;
  return lacking.length > MOST_MANUALS_MISSING ? [{ path: [], reason }] : [];
}

// A usage line that says `[options]` promises some.
function optionGaps([root, ...others]: readonly HelpCommand[], [verb]: readonly Verb[]): Gap[] {
  const isMissing =
    others.length === 0 && root?.forms.some(showsOptions) && verb?.parameters.every(({ kind }) => kind !== 'option');
  return isMissing
    ? [{ path: [], reason: 'its options, which its usage line mentions and its help does not list' }]
    : [];
}
