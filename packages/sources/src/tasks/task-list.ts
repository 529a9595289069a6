import type { Gap, Parameter, Verb } from '@verbport/schema-core';

/** The tasks that were found, and the files that list them. */
export interface TaskList {
  readonly verbs: readonly Verb[];
  readonly gaps?: readonly Gap[];
  readonly files: readonly string[];
  /** The task that runs when none is named, where that is certain. */
  readonly defaultTask?: string;
}

/** What a script is given. Nothing says which arguments it takes, so a rule can only allow or deny them all. */
export const EXTRA_ARGUMENTS: Parameter = {
  name: 'args',
  kind: 'positional',
  type: 'string',
  multiple: true,
  help: 'Arguments for the script',
};

/** A verb for the runner's name alone. It is the twin of the default task, so that a rule on that task holds for it. */
export function defaultVerb({ verbs, defaultTask }: TaskList): Verb[] {
  const task = verbs.find(({ path }) => path[0] === defaultTask);
  if (!task || task.parameters.some(({ required }) => required)) return [];
  // With no task before it, an operand would be taken for one.
  const parameters = task.parameters.filter(({ inherited }) => inherited);
  const argv = parameters.map(({ name }) => ({ parameter: name }));
  return [{ path: [], twinOf: task.path, summary: `Runs ${defaultTask}`, effect: task.effect, parameters, argv }];
}

/** The text of a block of `#` comments, as one line. Rules of dashes and notes to linters are left out. */
export function commentText(lines: readonly string[]): string {
  return lines
    .map((line) => line.replace(/^\s*(#+|\/\/)\s*/, '').trim())
    .filter((line) => /\p{L}/u.test(line) && !/^(shellcheck |-\*-|SPDX-|Copyright |@)/.test(line))
    .join(' ');
}
