import type { Parameter, Verb } from '@verbport/schema-core';
import type { OptionEntry, Page } from '../page/page.js';

const SPELLINGS = ['--version', '-version'];
const SHOWS_VERSION = /(?<![\w-])--version(?![\w=-])|^\S+@\d+\.\d+/m;

/**
 * `--version`, for a program that otherwise only leads to its commands. With no command a program may do anything, so
 * the flag is required. The options that its commands have `shared` may give the flag a short spelling.
 */
export function versionVerb(root: Page, shared: readonly OptionEntry[]): Verb[] {
  const rows = [...root.options, ...shared.filter(({ isGlobal }) => isGlobal)];
  const row = rows.find(({ flags }) => flags.some((flag) => SPELLINGS.includes(flag)));
  if (row?.placeholders.length || !(row || SHOWS_VERSION.test(root.text))) return [];
  const flag = SPELLINGS.find((spelling) => row?.flags.includes(spelling)) ?? '--version';
  const short = row?.flags.filter((other) => other.length === 2) ?? [];
  const flagAliases = flag === '--version' ? short : [...short, '--version'];
  const version: Parameter = {
    name: 'version',
    type: 'boolean',
    kind: 'option',
    flag,
    ...(flagAliases.length > 0 && { flagAliases }),
    required: true,
    rejects: [{ equals: [false], reason: 'the program would run with no command' }],
    help: 'For anything else, name one of its commands.',
  };
  return [{ path: [], summary: 'Show the version', parameters: [version], argv: [{ parameter: 'version' }] }];
}
