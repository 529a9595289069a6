import type { Gap, Parameter, Verb } from '@verbport/schema-core';

/** The tasks that were found, and the files that list them. */
export interface TaskList {
  readonly verbs: readonly Verb[];
  readonly gaps?: readonly Gap[];
  readonly files: readonly string[];
}

/** What a script is given. Nothing says which arguments it takes, so a rule can only allow or deny them all. */
export const EXTRA_ARGUMENTS: Parameter = {
  name: 'args',
  kind: 'positional',
  type: 'string',
  multiple: true,
  help: 'Arguments for the script',
};

/** The text of a block of `#` comments, as one line. Rules of dashes and notes to linters are left out. */
export function commentText(lines: readonly string[]): string {
  return lines
    .map((line) => line.replace(/^\s*(#+|\/\/)\s*/, '').trim())
    .filter((line) => /\p{L}/u.test(line) && !/^(shellcheck |-\*-|SPDX-|Copyright |@)/.test(line))
    .join(' ');
}
