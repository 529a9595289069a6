// The only file that knows commander's private fields, and how they differ from version 2 to 15.

/** A function that the program gave commander to convert a value. It is looked at, never called. */
export type ValueParser = (...args: never[]) => unknown;

/** What an option and a positional have in common. */
export interface ValueView {
  readonly description?: string;
  readonly required?: boolean;
  readonly variadic?: boolean;
  readonly defaultValue?: unknown;
  readonly defaultValueDescription?: string;
  readonly argChoices?: readonly unknown[];
  readonly parseArg?: ValueParser;
}

/** A commander option. `required` and `optional` speak of its value; `mandatory` of the option itself. */
export interface OptionView extends ValueView {
  readonly short?: string;
  readonly long?: string;
  readonly optional?: boolean;
  readonly mandatory?: boolean;
  readonly hidden?: boolean;
  readonly envVar?: string;
  /** What `implies` was given: the values of other options, by their camel-case names. */
  readonly implied?: Readonly<Record<string, unknown>>;
  /** Version 2 only, where `--x` and `--no-x` fire the same event, and so the later one always wins. */
  readonly bool?: boolean;
}

/** A commander argument. */
export interface ArgumentView extends ValueView {
  readonly name: string;
}

/** One command, the same for every version. Its children are viewed one by one, so that one can fail alone. */
export interface CommandView {
  /** Before version 5, the root splits and sorts all tokens first, and commands do not nest. */
  readonly isLegacy: boolean;
  readonly summary: string;
  readonly usage: string;
  readonly options: readonly OptionView[];
  readonly arguments: readonly ArgumentView[];
  readonly children: readonly ChildView[];
  readonly hasHandler: boolean;
  /** The source text of its handler, where the preload saw it being set. */
  readonly handlerSource?: string;
  /** The name of the help command that commander adds, if it adds one. */
  readonly helpCommand?: string;
  /** Words that a legacy root acts on if it finds them among the positionals, after the handler has run. */
  readonly rereadWords: readonly string[];
  /** It reads its options only up to the name of a subcommand. */
  readonly hasPositionalOptions: boolean;
  /** It reads no option after its first operand. */
  readonly passesThroughOptions: boolean;
  readonly allowsUnknownOptions: boolean;
  readonly allowsExcessArguments: boolean;
  /** `-nvalue` gives a value to `-n [value]`. */
  readonly joinsOptionalValues: boolean;
}

/** A command as its parent knows it. */
export interface ChildView {
  readonly command: object;
  readonly name: string;
  readonly aliases: readonly string[];
  readonly isHidden: boolean;
  readonly isDefault: boolean;
  /** The parent listens for its event, which is how handlers were attached before `action`. */
  readonly isListenedFor: boolean;
  /** Present when it is a separate program. */
  readonly executable?: { readonly file?: string; readonly folder?: string; readonly parentName: string };
}

interface CommandFields {
  commands: CommandFields[];
  options: OptionView[];
  parent?: CommandFields | null;
  executables?: boolean;
  defaultExecutable?: string;
  _name: string;
  _alias?: string;
  _aliases?: string[];
  _summary?: string;
  _description?: string;
  _usage?: string;
  _args: (ValueView & { name?: unknown; _name?: string })[];
  _argsDescription?: Record<string, string>;
  _hidden?: boolean;
  _noHelp?: boolean;
  _version?: unknown;
  _versionOptionName?: string;
  _events?: Record<string, unknown>;
  _actionHandler?: unknown;
  _defaultCommandName?: string | null;
  _execs?: Set<string> | Record<string, unknown>;
  _executableHandler?: boolean;
  _executableFile?: string | null;
  _executableDir?: string | null;
  _addImplicitHelpCommand?: boolean;
  _hasImplicitHelpCommand?: unknown;
  _helpCommand?: CommandFields;
  _helpCommandName?: string;
  _enablePositionalOptions?: boolean;
  _passThroughOptions?: boolean;
  _allowUnknownOption?: boolean;
  _allowExcessArguments?: boolean;
  _combineFlagAndOptionalValue?: boolean;
}

const handlers = new WeakMap<object, string>();

/** Whether a value is a commander command of any version, by its methods: bundlers rename classes. */
export function isCommand(value: unknown): value is object {
  if (typeof value !== 'object' || value === null) return false;
  return ['parseOptions', 'parse', 'command', 'option'].every((name) => typeof Reflect.get(value, name) === 'function');
}

/** The name that a command was given, or that parsing took from the script. It may be empty. */
export function nameOf(command: object): string {
  return (command as CommandFields)._name;
}

/** The top of the tree that a command belongs to. */
export function rootOf(command: object): object {
  const { parent } = command as CommandFields;
  return isCommand(parent) ? rootOf(parent) : command;
}

/** Before version 7 a value parser lives only in a closure. This keeps it on the newest option, as later versions do. */
export function noteValueParser(command: object, parseArg: ValueParser): void {
  const option = (command as CommandFields).options.at(-1);
  if (option && !option.parseArg) Object.assign(option, { parseArg });
}

/** commander keeps a handler only in a closure. This remembers its text. */
export function noteHandler(command: object, handler: unknown): void {
  handlers.set(command, String(handler));
}

/** Reads a command's fields, and calls none of its methods: a subclass may have given them side effects. */
export function viewCommand(command: object): CommandView {
  const fields = command as CommandFields;
  const isLegacy = !('_actionHandler' in fields);
  const children = fields.commands.map((child) => viewChild(fields, child));
  return {
    isLegacy,
    summary: String(fields._summary || fields._description || ''),
    usage: String(fields._usage ?? ''),
    options: fields.options.map((option) => (isVersion(fields, option) ? { ...option, hidden: true } : option)),
    arguments: fields._args.map((argument) => {
      const name = argument._name ?? String(argument.name);
      return { ...argument, name, description: argument.description || fields._argsDescription?.[name] };
    }),
    children: isLegacy && fields.parent ? [] : children,
    hasHandler: isLegacy ? listensFor(fields, '*') : Boolean(fields._actionHandler),
    handlerSource: handlers.get(command),
    ...(!isLegacy &&
      hasHelpCommand(fields) && { helpCommand: fields._helpCommand?._name ?? fields._helpCommandName ?? 'help' }),
    rereadWords: isLegacy ? rereadWords(fields, children) : [],
    hasPositionalOptions: Boolean(fields._enablePositionalOptions || fields._passThroughOptions),
    passesThroughOptions: Boolean(fields._passThroughOptions),
    allowsUnknownOptions: Boolean(fields._allowUnknownOption),
    allowsExcessArguments: fields._allowExcessArguments !== false,
    joinsOptionalValues: fields._combineFlagAndOptionalValue !== false,
  };
}

function viewChild(parent: CommandFields, child: CommandFields): ChildView {
  const { _name: name, _executableFile: file } = child;
  const { _execs: listed = {} } = parent;
  const isExecutable = child._executableHandler || (listed instanceof Set ? listed.has(name) : listed[name] === true);
  const isImplicitHelp = parent.executables && isExecutable && name === 'help';
  const folder = parent._executableDir ?? undefined;
  return {
    command: child,
    name,
    aliases: child._aliases ?? (child._alias ? [child._alias] : []),
    isHidden: Boolean(child._hidden || child._noHelp || isImplicitHelp),
    isDefault: name === (parent._defaultCommandName ?? parent.defaultExecutable),
    isListenedFor: listensFor(parent, name),
    ...(isExecutable && { executable: { file: file ?? undefined, folder, parentName: parent._name } }),
  };
}

function hasHelpCommand(fields: CommandFields): boolean {
  const chosen = [fields._addImplicitHelpCommand, fields._hasImplicitHelpCommand].find(
    (one) => typeof one === 'boolean',
  );
  return chosen ?? (fields.commands.length > 0 && !fields._actionHandler);
}

// Version 2 takes any alias for an executable's, and looks names up in a plain object. Versions 3 and 4 look for help.
function rereadWords({ _execs }: CommandFields, children: readonly ChildView[]): string[] {
  const executables = children.flatMap(({ name, aliases, executable }) => (executable ? [name, ...aliases] : []));
  const others = _execs instanceof Set ? ['help'] : ['__proto__', ...children.flatMap(({ aliases }) => aliases)];
  return [...new Set([...executables, ...others])];
}

// The event lost its bare name in 2.10.
function listensFor(fields: CommandFields, name: string): boolean {
  return [`command:${name}`, name].some((event) => fields._events?.[event] !== undefined);
}

function isVersion(fields: CommandFields, option: OptionView): boolean {
  if (fields._version === undefined || option.required || option.optional) return false;
  const letters = (text: string): string => text.replaceAll('-', '').toLowerCase();
  return letters(option.long ?? option.short ?? '') === letters(fields._versionOptionName ?? 'version');
}
