import { isDeepStrictEqual } from 'node:util';
import { arrivedAsSent, type Delivery, type Subject } from '@verbport/round-trip';
import type { Json, Parameter } from '@verbport/schema-core';
import { fromYargs } from '../from-yargs.js';
import { createParser, type Parser, type Version } from './versions.js';

/** A program with one command under test, as plain data. */
export interface Declaration {
  /** `root` has no command at all. `default` has a sibling named `list`. */
  readonly place?: 'root' | 'default' | 'command' | 'nested' | 'nested default';
  readonly signature?: string;
  readonly positionals?: Readonly<Record<string, object>>;
  readonly options?: Readonly<Record<string, object>>;
  readonly rootOptions?: Readonly<Record<string, object>>;
  readonly settings?: Readonly<Record<string, unknown>>;
  /** The settings are made by the command's builder, and not at the root. */
  readonly hasOwnSettings?: boolean;
  /** The command has a subcommand named `list`. */
  readonly hasChild?: boolean;
  readonly isStrict?: boolean;
  readonly usage?: string;
}

type Argv = Readonly<Record<string, unknown>>;

const PATHS = { root: [], default: [], command: ['run'], nested: ['db', 'run'], 'nested default': ['db'] };

/** The declared command as the adapter reads it, and the real parser to send its arguments to. */
export async function subjectOf(version: Version, declaration: Declaration): Promise<Subject> {
  const path: readonly string[] = PATHS[declaration.place ?? 'command'];
  const { verbs } = await fromYargs(declare(version, declaration, () => {}));
  const verb = verbs.find((each) => each.path.join() === path.join());
  if (!verb) throw new Error(`No verb was read at "${path.join(' ')}".`);
  const toValues = (argv: Argv): Argv =>
    Object.fromEntries(
      verb.parameters.map((parameter) => [parameter.name, receivedValue(parameter, argv, path.length)]),
    );
  function deliver(args: string[]): Delivery {
    let delivery: Delivery = { error: 'no handler ran' };
    const handle = (argv: Argv, ranPath = path): void => {
      delivery = { path: ranPath, values: toValues(argv) };
    };
    try {
      declare(version, declaration, handle).parse(args, (_error: unknown, argv: Argv, output: string) => {
        if (declaration.place === 'root' && !output) handle(argv);
      });
    } catch (error) {
      return { error: String(error) };
    }
    return delivery;
  }
  const declared = { ...declaration.rootOptions, ...declaration.options, ...declaration.positionals };
  const arrived = (parameter: Parameter, sent: Json | undefined, received: unknown): boolean =>
    arrivedAsSent(parameter, sent, received) ||
    (sent === undefined && isDeepStrictEqual(received, Reflect.get(declared[keyOf(parameter)] ?? {}, 'default'))) ||
    (!('type' in (declared[keyOf(parameter)] ?? {})) && sent !== undefined && isAsTyped(sent, received));
  // The plain value of an object is an empty one, which no flag can give.
  const unreachable = verb.parameters.filter(({ type }) => type === 'object').map(({ name }) => name);
  return {
    verb,
    deliver,
    arrived,
    unreachable,
    words: ['list', 'ls', 'run', 'db', '$0', 'completion', 'a---', '---=', '1', '-1'],
  };
}

function declare(version: Version, declaration: Declaration, handle: (argv: Argv, path?: string[]) => void): Parser {
  const { place = 'command', signature = '', positionals = {}, options = {}, settings = {} } = declaration;
  const handler = (argv: Argv): void => handle(argv);
  const withList = (parser: Parser): Parser =>
    parser.command(['list', 'ls'], 'Another', {}, (argv: Argv) => handle(argv, ['another']));
  function builder(parser: Parser): Parser {
    for (const [name, positional] of Object.entries(positionals)) parser.positional(name, { ...positional });
    if (declaration.usage) parser.usage(declaration.usage);
    if (declaration.hasChild && place !== 'root') withList(parser);
    return parser.parserConfiguration(settings).options(structuredClone(options));
  }
  const withCommand = (parser: Parser): Parser =>
    place.endsWith('default')
      ? withList(parser).command(`$0 ${signature}`.trim(), 'Tested', builder, handler)
      : parser.command(`run ${signature}`.trim(), 'Tested', builder, handler);
  const root = createParser(version)
    .parserConfiguration(declaration.hasOwnSettings ? {} : settings)
    .strict(declaration.isStrict ?? false)
    .options(declaration.rootOptions ?? {})
    .completion();
  if (place === 'root') return builder(root);
  return place.startsWith('nested') ? root.command('db', 'Group', withCommand) : withCommand(root);
}

function keyOf({ name, flag }: Parameter): string {
  return flag?.replace(/^-+/, '') ?? name;
}

function receivedValue(parameter: Parameter, argv: Argv, depth: number): unknown {
  if (parameter.name === 'args') return (argv._ as unknown[]).slice(depth);
  const value = argv[parameter.name === 'passthrough' ? '--' : keyOf(parameter)];
  // A variadic positional that is declared nowhere else defaults to a list of one `undefined` in some releases.
  return Array.isArray(value) ? value.filter((element) => element !== undefined) : value;
}

/** Where no type is declared, `"42"` may arrive as 42: a person who typed it would get the same. */
function isAsTyped(sent: Json, received: unknown): boolean {
  const asText = (_key: string, value: unknown): unknown => (typeof value === 'number' ? String(value) : value);
  return typeof sent !== 'number' && JSON.stringify(sent, asText) === JSON.stringify(received, asText);
}
