import type { Reject } from '@verbport/schema-core';
import type { Family } from './family.js';

const SEPARATOR: Reject = { equals: ['--'], reason: 'the program would drop it as the end of its options' };
const EMPTY: Reject = { equals: [''], reason: 'the program would read an empty value as none' };
const RESPELT_NUMBER: Reject = {
  respelt: true,
  reason: 'the program would turn it into a number that is spelt differently',
};
// These parsers convert numbers that are too large to hold exactly, too.
const HUGE_NUMBER: Reject = {
  pattern: String.raw`^\s*[-+]?(\d{16,}(\.\d*)?|[\d.]+[eE][-+]?\d+|0[xX][\da-fA-F]{14,})\s*$`,
  reason: RESPELT_NUMBER.reason,
};
const QUOTED: Reject = { pattern: `^(["'])[\\s\\S]*\\1$`, reason: 'the program would strip its quotes' };
const EXPANDED: Reject = {
  pattern: String.raw`^~|%\w*%|\$[A-Za-z_{$]`,
  reason: 'on Windows the program would expand a `~` or a variable in it',
};
// A wildcard after a space or a quote, as in SQL or JSON, is unlikely to match a file. One in `--name=*` cannot.
const GLOB: Reject = {
  pattern: String.raw`^[^\s"']*([*?]|\[[^\s"'[]*\])`,
  reason: 'on Windows the program would replace it by the names of files',
};

/** For help that no known parser wrote: values go as the help shows them, and nothing may look like a flag. */
export const UNKNOWN: Family = { name: 'unknown', marks: [] };

// In order: a text belongs to the first family that marks it.
const FAMILIES: readonly Family[] = [
  {
    name: 'argparse',
    marks: [
      /^usage: .*\s+\[-h\][\s\S]*^(?:options|optional arguments|positional arguments):$/m,
      /^usage: [\s\S]*^ {2}-h, --help +show this help message and exit$/m,
    ],
    readsEquals: true,
    shortDashJoin: '=',
    endsOptions: true,
    writesUsage: true,
    spreadsLists: true,
    parentOptions: 'before',
    valueRejects: [SEPARATOR],
    operandRejects: [SEPARATOR],
    shortValues: 'joined-or-equals',
  },
  {
    name: 'click',
    marks: [/--help\b.* {2}Show this message and exit\./],
    readsEquals: true,
    shortDashJoin: ' ',
    endsOptions: true,
    writesUsage: true,
    parentOptions: 'before',
    // No shell expands words there, so it does that itself.
    onWindows: { valueRejects: [EXPANDED], operandRejects: [EXPANDED, GLOB] },
  },
  {
    name: 'clap',
    marks: [
      /-h, --help\s+Prints? help(?: information(?:\. Use .*)?| \(see .*)?$/m,
      /^Usage: .* \[OPTIONS\][\s\S]*\s\[(?:possible values: |env: [A-Z_]+=)/m,
    ],
    readsEquals: true,
    shortDashJoin: '=',
    endsOptions: true,
    writesUsage: true,
    hasExternalCommands: true,
    shortValues: 'joined-or-equals',
  },
  {
    // Symfony's console, and Cleo, its port to Python.
    name: 'symfony',
    marks: [/^ +-v\|vv\|vvv, --verbose /m],
    readsEquals: true,
    endsOptions: true,
    writesUsage: true,
    asksHelpFirst: true,
    rejectsPlainDashes: true,
    valueRejects: [EMPTY],
    rewriteForm: (form) => form.replace(' [--]', ''),
  },
  {
    name: 'cobra',
    marks: [
      /-h, --help +help for /,
      /^Use "\S.* (?:\[command\]|<command>) --help" for more information about a/m,
      /^(?:Usage:|USAGE)\n.* \[flags\](?: \[options\])?$[\s\S]*^(?:Flags:|FLAGS|INHERITED FLAGS|Use ")/m,
      /^Run '\S.* COMMAND --help' for more information on a command/m,
      /^ +(?:-\w, )?--[\w-]+ (?:strings|stringArray|stringToString)\b/m,
    ],
    readsEquals: true,
    shortDashJoin: ' ',
    endsOptions: true,
    attachesOptionalValues: true,
    readsFalse: true,
    showsGoTypes: true,
    completes: true,
    shortValues: 'joined-or-equals',
  },
  {
    name: 'urfave',
    marks: [/^NAME:\n[\s\S]*^USAGE:\n[\s\S]*--help, -h +show help/m],
    readsEquals: true,
    shortDashJoin: ' ',
    endsOptions: true,
    readsFalse: true,
    showsGoTypes: true,
    parentOptions: 'before',
  },
  {
    name: 'go-flag',
    marks: [/^Usage of \S+:$/m, /^ {2}-[\w.-]+ (?:string|int|duration|value)\n {8}\S/m],
    readsEquals: true,
    shortDashJoin: ' ',
    endsOptions: true,
    readsFalse: true,
    showsGoTypes: true,
    stopsAtOperand: true,
  },
  {
    name: 'git',
    marks: [/^usage: (\S+) [\s\S]*'\1 help -a'/, /^usage: .*\[<options>\][\s\S]*^ {4}-/m],
    readsEquals: true,
    shortDashJoin: ' ',
    attachesOptionalValues: true,
    parentOptions: 'before',
    hasManuals: true,
    // Without it, one script pauses for ten seconds before it prints its usage.
    env: { FILTER_BRANCH_SQUELCH_WARNING: '1', GIT_MAN_VIEWER: 'man' },
    // An empty repository, sparse so that `sparse-checkout add` gets as far as its help.
    // The variables win over `-C`, and over any that the user has set.
    scratch: {
      files: {
        '.git/HEAD': 'ref: refs/heads/main\n',
        '.git/objects/.keep': '',
        '.git/refs/.keep': '',
        '.git/config': '[core]\nsparseCheckout = true\n',
      },
      paths: { GIT_DIR: '.git', GIT_COMMON_DIR: '.git', GIT_WORK_TREE: '.', GIT_INDEX_FILE: '.git/index' },
    },
  },
  {
    name: 'optparse',
    marks: [/^Usage:[\s\S]*\[options\][\s\S]*^ {2}-h, --help +(?:show this help message and exit|Show help\.)$/m],
    readsEquals: true,
    shortDashJoin: ' ',
    endsOptions: true,
  },
  {
    name: 'getopt',
    marks: [
      /^Usage: \S+ .*\[OPTION(?:\]\.{3}|\.{3}\])[\s\S]*^ +(?:-\w, )?--[\w-]+/m,
      /^Mandatory (?:or optional )?arguments to long options/m,
      /^ +(?:-\w(?: \S+)?, )?--[\w-]+=[A-Z][\s\S]*(?:bug-\S+@gnu\.org|www\.gnu\.org)/m,
    ],
    readsEquals: true,
    shortDashJoin: ' ',
    endsOptions: true,
    attachesOptionalValues: true,
  },
  {
    name: 'commander',
    marks: [/-h, --help +(?:display help for command|output usage information)$/m],
    readsEquals: true,
    endsOptions: true,
    writesUsage: true,
    parentOptions: 'before',
  },
  {
    name: 'cac',
    marks: [/-h, --help +Display this message$/m],
    readsEquals: true,
    writesUsage: true,
    putsOptionsLast: true,
    valueRejects: [EMPTY, RESPELT_NUMBER, HUGE_NUMBER],
    shortValues: 'equals',
  },
  {
    name: 'sade',
    marks: [/-h, --help +Displays this message$/m],
    readsEquals: true,
    writesUsage: true,
    hidesValues: true,
    putsOptionsLast: true,
    valueRejects: [EMPTY, RESPELT_NUMBER, HUGE_NUMBER],
    shortValues: 'equals',
  },
  {
    name: 'citty',
    marks: [/^USAGE [`a-z].*\n\n(?:ARGUMENTS|OPTIONS|COMMANDS)$/m],
    bracketsChoices: true,
    readsEquals: true,
    writesUsage: true,
    putsOptionsLast: true,
    valueRejects: [EMPTY],
    shortValues: 'equals',
  },
  {
    name: 'clipanion',
    marks: [/^You can also print more details about any of these commands/m, /^Usage:?\n\n\$ /m],
    readsEquals: true,
    writesUsage: true,
    listsForms: true,
    rejectsPlainDashes: true,
    rewriteForm: (form) => form.replace(/(^| )\.{3}$/, ' [args...]'),
  },
  {
    // npm's style. A switch would take a following `true`, and `=` does not shield a dash.
    name: 'nopt',
    marks: [/^Options:\n\[-/m],
    putsOptionsLast: true,
    valueRejects: [EMPTY],
    shortValues: 'equals',
    sharesOptions: true,
  },
  {
    name: 'meow',
    marks: [/^ {2}Usage:?\n +\$ /m],
    readsEquals: true,
    hidesValues: true,
    putsOptionsLast: true,
    valueRejects: [EMPTY, RESPELT_NUMBER, HUGE_NUMBER, QUOTED],
    shortValues: 'equals',
  },
];

/** The family whose parser wrote a help text. A child with no mark of its own keeps its parent's. */
export function recognise(text: string, parent: Family = UNKNOWN): Family {
  if (parent.hasManuals) return parent;
  const family = FAMILIES.find(({ marks }) => marks.some((mark) => mark.test(text))) ?? parent;
  return process.platform === 'win32' && family.onWindows ? { ...family, ...family.onWindows } : family;
}
