import type { Parameter, Verb } from '@verbport/schema-core';
import type { OptionEntry, Page } from '../page/page.js';

const SHOWS_VERSION = /(?<![\w-])--version(?![\w=-])|^\S+@\d+\.\d+/m;

/**
 * `--version`, for a program that otherwise only leads to its commands. With no command a program may do anything, so
 * the flag is required. The options that its commands have `shared` may give the flag a short spelling.
 */
export function versionVerb(root: Page, shared: readonly OptionEntry[]): Verb[] {
  const rows = [...root.options, ...shared.filter(({ isGlobal }) => isGlobal)];
  const row = rows.find(({ flags }) => flags.includes('--version'));
  if (row?.placeholders.length || !SHOWS_VERSION.test(root.text)) return [];
  const flagAliases = row?.flags.filter((flag) => flag.length === 2) ?? [];
  const version: Parameter = {
    name: 'version',
    type: 'boolean',
    kind: 'option',
    flag: '--version',
    ...(flagAliases.length > 0 && { flagAliases }),
    required: true,
    rejects: [{ equals: [false], reason: 'the program would run with no command' }],
    help: 'For anything else, name one of its commands.',
  };
  return [{ path: [], summary: 'Show the version', parameters: [version], argv: [{ parameter: 'version' }] }];
}
