import { sendInput } from '@verbport/round-trip';
import type { JsonObject } from '@verbport/schema-core';
import type { Command } from 'commander';
import { describe, expect, test } from 'vitest';
import { type Build, subjectOf } from '../testing/subject.js';
import { VERSIONS } from '../testing/versions.js';

/** A call that a naive command line gets wrong. */
interface Trap {
  readonly title: string;
  readonly build: Build;
  readonly input: JsonObject;
  /** The first major that can declare it. */
  readonly since?: number;
  /** It is delivered from this major on, and refused before. By default it always arrives. */
  readonly deliveredSince?: number;
}

const NEVER = Number.POSITIVE_INFINITY;
const collect = (value: string, previous: string[]): string[] => previous.concat(value);

function send(signature: string, own?: (send: Command) => unknown, shared?: (root: Command) => unknown): Build {
  return (root) => {
    shared?.(root);
    const command = root.command(`send ${signature}`.trim());
    own?.(command);
    return [root, command];
  };
}

function withOption(flags: string, signature = '', rootFlags?: string): Build {
  return send(
    signature,
    (command) => command.option(flags),
    (root) => rootFlags && root.option(rootFlags),
  );
}

const withVersion = (flags: string): Build =>
  send(
    '',
    (command) => command.option(flags),
    (root) => root.version('1.0.0'),
  );
const onRoot = (flags: string, signature = ''): Build => send(signature, undefined, (root) => root.option(flags));
const onPositionalRoot = (flags: string): Build =>
  send('[to]', undefined, (root) => root.enablePositionalOptions().option(flags));
const withSubcommand = send('[to]', (command) => command.addHelpCommand().command('purge').alias('p'));
const passingThrough = send(
  '[to...]',
  (command) => command.passThroughOptions().option('--note <n>'),
  (root) => root.enablePositionalOptions(),
);
const nested: Build = (root) => {
  const group = root.command('mail');
  return [root, group, group.command('send <to>')];
};
const asDefault: Build = (root) => {
  root.command('purge');
  return [root, root.command('send [to]', { isDefault: true })];
};
const pair = send('', (command) => command.option('--sign').option('--no-sign'));

const TRAPS: readonly Trap[] = [
  ...['-q', '--help', '-7', '--', '--urgent'].map((to) => ({
    title: `the positional ${to}`,
    build: withOption('--urgent', '<to>'),
    input: { to },
  })),
  {
    title: 'a negative positional beside a digit flag',
    build: withOption('-1, --single', '<to>'),
    input: { to: '-7' },
  },
  {
    title: 'a dashed positional beside an option',
    build: withOption('--note <n>', '<to>'),
    input: { to: '-q', note: 'hi' },
  },
  { title: "a positional that is the root's flag", build: onRoot('--json', '[to]'), input: { to: '--json' } },
  { title: 'a dashed positional two levels down', build: nested, input: { to: '-q' }, since: 5 },
  {
    title: 'a second positional without the first',
    build: send('[to] [cc]'),
    input: { cc: 'ann' },
    deliveredSince: NEVER,
  },
  ...['purge', 'p', 'help'].map((to) => ({
    title: `the positional ${to}, which names a subcommand`,
    build: withSubcommand,
    input: { to },
    since: 5,
    deliveredSince: NEVER,
  })),
  { title: "a default command's positional that names a sibling", build: asDefault, input: { to: 'purge' }, since: 5 },
  ...['-word', '-2.5', '--k=v'].map((note) => ({
    title: `the value ${note}`,
    build: withOption('--note <n>'),
    input: { note },
  })),
  ...['-', '--', '--json'].map((note) => ({
    title: `the value ${note}, which the root has a use for`,
    build: withOption('--note <n>', '', '--json'),
    input: { note },
    deliveredSince: 5,
  })),
  { title: 'the version flag as a value', build: withVersion('--note <n>'), input: { note: '-V' }, deliveredSince: 5 },
  {
    title: "a value that starts with the root's short flag",
    build: withOption('--note <n>', '', '-T <t>'),
    input: { note: '-Thanks' },
  },
  ...['-q', '-7'].map((sign) => ({
    title: `the optional value ${sign}`,
    build: withOption('--sign [key]'),
    input: { sign },
    deliveredSince: 5,
  })),
  { title: 'an optional value left bare', build: withOption('--sign [key]'), input: { sign: true } },
  ...['ann', '-q'].map((to) => ({
    title: `a bare optional value before the positional ${to}`,
    build: withOption('--sign [key]', '[to]'),
    input: { to, sign: true },
  })),
  { title: "the root's optional value left bare", build: onRoot('--sign [key]'), input: { sign: true } },
  { title: "the root's list", build: onRoot('--cc <who...>'), input: { cc: ['a', 'b'] }, since: 7 },
  {
    title: 'a list before a positional',
    build: withOption('--cc <who...>', '[to]'),
    input: { to: 'ann', cc: ['a'] },
    since: 7,
  },
  {
    title: 'a list with a dashed element',
    build: withOption('--cc <who...>'),
    input: { cc: ['a', '-q'] },
    deliveredSince: 7,
  },
  ...[['boss'], ['/etc/boss']].map((usual) => ({
    title: `an empty list over the default ${usual}`,
    build: send('', (command) => command.option('--cc <who...>', '', usual)),
    input: { cc: [] },
    since: 7,
    deliveredSince: NEVER,
  })),
  {
    title: 'a list for a collecting parser',
    build: send('', (command) => command.option('--cc <who>', '', collect, [])),
    input: { cc: ['a', 'b'] },
    deliveredSince: 7,
  },
  {
    title: 'a number for a counting parser',
    build: send('', (command) => command.option('-l, --loud', '', (_, total: number) => total + 1, 0)),
    input: { loud: 3 },
    deliveredSince: 7,
  },
  ...[true, false].flatMap((value) => [
    { title: `${value} for a switch`, build: withOption('--urgent', '[to]'), input: { urgent: value } },
    { title: `${value} for a lone off flag`, build: withOption('--no-sign'), input: { sign: value } },
    { title: `${value} for a pair of flags`, build: pair, input: { sign: value } },
  ]),
  {
    title: 'false for a switch that is on and has no off flag',
    build: send('', (command) => command.option('--sign', '', true)),
    input: { sign: false },
    since: 4,
    deliveredSince: NEVER,
  },
  { title: 'an option with only a short flag', build: withOption('-k <key>'), input: { k: 'ann' } },
  {
    title: 'a dashed optional value for a short flag',
    build: withOption('-k [key]'),
    input: { k: '-q' },
    deliveredSince: 5,
  },
  { title: 'a flag spelt in camel case', build: withOption('--read-receipt'), input: { readReceipt: true } },
  {
    title: 'an option that the root shadows',
    build: withOption('--via <v>', '', '--via <v>'),
    input: { via: 'a' },
    deliveredSince: NEVER,
  },
  {
    title: 'a shadowed option that has a free short flag',
    build: withOption('-s, --via <v>', '', '--via <v>'),
    input: { via: 'a' },
  },
  {
    title: 'an option called --version',
    build: withVersion('--version <v>'),
    input: { version: '2' },
    deliveredSince: 5,
  },
  { title: "a positional root's switch", build: onPositionalRoot('--json'), input: { json: true }, since: 7 },
  {
    title: "a positional root's bare value",
    build: onPositionalRoot('--sign [key]'),
    input: { sign: true, to: '-q' },
    since: 7,
  },
  { title: 'an option of a pass-through command', build: passingThrough, input: { to: ['ann'], note: 'hi' }, since: 7 },
  { title: 'its own flag passed through', build: passingThrough, input: { to: ['--note', 'hi'] }, since: 7 },
  {
    title: 'flags as positionals where unknown options are allowed',
    build: send('[to...]', (command) => command.allowUnknownOption().option('--urgent')),
    input: { to: ['--other', '--urgent'] },
  },
];

describe.each(TRAPS)('$title', ({ build, input, since = 2, deliveredSince = 2 }) => {
  test(deliveredSince === NEVER ? 'is refused' : 'arrives exactly, or is refused where it cannot', async () => {
    for (const version of VERSIONS.filter(({ major }) => major >= since)) {
      const result = version.major >= deliveredSince ? 'delivered' : 'refused';
      expect(await sendInput(subjectOf(version, build), input), `commander ${version.name}`).toMatchObject({ result });
    }
  });
});
