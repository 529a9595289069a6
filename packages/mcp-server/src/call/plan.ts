import type { LineCommand } from '@verbport/command-line';
import type { Stage } from '@verbport/runner';
import type { Call, Effect, Launch, PackNeed, Reading, Source } from '@verbport/schema-core';
import type { CallPermit, Entry, Permit } from '@verbport/surface-policy';
import type { Refused } from '../result.js';

/** A call that is ready to run, once any approval is given. A named call has one step. */
export interface Plan extends Permit {
  /** The verb whose step decides: one that asks, or else the one with the highest effect. */
  readonly entry: Entry;
  readonly steps: readonly Step[];
}

/** A call that will not run, with as much as was learnt of it. */
export interface NoPlan extends Refused {
  readonly action: 'refuse';
  readonly rule: string;
  readonly entry?: Entry;
  /** An unknown command, fit to echo. */
  readonly command?: string;
  readonly effect?: Effect;
  /** What a line's words said, where they could be read. */
  readonly input?: unknown;
  /** The steps of a line that come before the refused one. */
  readonly steps?: readonly Step[];
}

/** One command of a call. */
export type Step = VerbStep | FilterStep | BuiltinStep | HelpStep;

interface StepBase extends Permit {
  /** A verb's id, or the name of a filter or a built-in command. */
  readonly name: string;
  /** Its part of the line. A named call has none. */
  readonly typed?: LineCommand;
  readonly streams?: Streams;
}

/** A call of a served verb. */
export interface VerbStep extends StepBase, Omit<CallPermit, 'verb' | 'input'> {
  readonly kind: 'verb';
  readonly entry: Entry;
  readonly source: Source;
  readonly call: Call;
  /** What its source's pack says that such a call needs. */
  readonly needs: readonly PackNeed[];
  /** For a typed command: the words after the program's name, with all that was added, and where their values are. */
  readonly words?: readonly string[];
  readonly values?: Reading['values'];
  /** We add nothing to the typed words. */
  readonly isAsTyped?: boolean;
}

/** One of the machine's text tools, after a `|`. */
export interface FilterStep extends StepBase {
  readonly kind: 'filter';
  readonly launch: Launch;
  readonly words: readonly string[];
  /** It would read or set variables, if a shell ran it. */
  readonly reachesVariables?: boolean;
}

/** A command such as `echo`, which runs inside the server. */
export interface BuiltinStep extends StepBase {
  readonly kind: 'builtin';
  readonly words: readonly string[];
  readonly cwd: string;
}

/** A `--help`, which is answered with the verb's description. Nothing runs. */
export interface HelpStep extends StepBase {
  readonly kind: 'help';
  readonly entry: Entry;
  readonly text: string;
  /** It is the whole line. */
  readonly isAlone?: boolean;
}

/** Where a step reads and writes, once its redirections are applied. Files are real paths. */
export interface Streams extends Pick<Stage, 'stdin' | 'stdout' | 'stderr'> {
  /** All that it reads, in place of a pipe or a file. */
  readonly text?: string;
}

/** Effects, from least to most. */
export const EFFECTS: readonly Effect[] = ['read', 'write', 'destructive'];

/** The plan of these steps, of which at least one names a verb. */
export function planOf(steps: readonly Step[]): Plan {
  const rank = ({ action, effect }: Step): number => EFFECTS.indexOf(effect) + (action === 'ask' ? EFFECTS.length : 0);
  const { action, rule, entry } = steps
    .filter((step) => step.kind === 'verb' || step.kind === 'help')
    .reduce((best, step) => (rank(step) > rank(best) ? step : best));
  const effect = EFFECTS.findLast((one) => steps.some((step) => step.effect === one)) ?? 'read';
  return { action, effect, rule, entry, steps };
}

/** The steps that call a served verb. */
export function verbSteps({ steps }: Pick<Plan, 'steps'>): VerbStep[] {
  return steps.filter((step) => step.kind === 'verb');
}
