import { type JsonObject, type Parameter, toJsonSchema, type Verb } from '@verbport/schema-core';

/** A tool, as `tools/list` gives it. */
export type Tool = {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: { readonly type: 'object' } & JsonObject;
  readonly annotations: {
    readonly readOnlyHint?: boolean;
    readonly destructiveHint?: boolean;
    readonly idempotentHint?: boolean;
  };
};

const NAMES = ['search', 'describe', 'execute', 'execute_read', 'job', 'toolsets', 'harness_load', 'whoami'] as const;

/** A built-in tool, by its unprefixed name. */
export type BuiltIn = (typeof NAMES)[number];

/** What each built-in tool is called on this server. */
export type BuiltInNames = Readonly<Record<BuiltIn, string>>;

/** Which optional parts of the built-in tools are worth their tokens. Unlisted ones are still accepted. */
export interface Features {
  readonly reads: boolean;
  readonly identity: boolean;
  readonly fields: boolean;
}

interface Declaration {
  readonly parameters: readonly Parameter[];
  readonly annotations: Tool['annotations'];
  readonly describe: (names: BuiltInNames) => string;
}

/** The label that a caller expects, on each tool that can make a change. */
export const IDENTITY: Parameter = { name: 'identity', type: 'string', help: 'The active_profile that you expect' };

const COMMAND: Parameter = { name: 'command', type: 'string', required: true };
const FIELDS: Parameter = { name: 'fields', type: 'string', multiple: true, help: 'Dotted JSON fields to return' };
const CALL: readonly Parameter[] = [
  COMMAND,
  // Either may hold a secret, so a refusal must not quote it.
  { name: 'arguments', type: 'object', secret: true },
  { name: 'stdin', type: 'string', secret: true },
  FIELDS,
];
const READS = { readOnlyHint: true };
const CHANGES = { readOnlyHint: false, destructiveHint: false };

// Every word here is paid for in each conversation.
const DECLARATIONS: Readonly<Record<BuiltIn, Declaration>> = {
  search: {
    describe: () => 'Find commands by what they do. No query lists all.',
    parameters: [
      { name: 'query', type: 'string' },
      { name: 'limit', type: 'integer' },
      { name: 'cursor', type: 'string' },
    ],
    annotations: READS,
  },
  describe: { describe: () => "Show a command's parameters.", parameters: [COMMAND], annotations: READS },
  execute: {
    describe: ({ search }) => `Run a command from ${search}, with named arguments.`,
    parameters: [...CALL, IDENTITY],
    annotations: { readOnlyHint: false, destructiveHint: true },
  },
  execute_read: { describe: () => 'Run a read command.', parameters: [...CALL, IDENTITY], annotations: READS },
  job: {
    describe: () => 'Follow a long call or output.',
    parameters: [
      { name: 'id', type: 'string', required: true },
      { name: 'action', type: 'string', required: true, choices: ['wait', 'read', 'cancel'] },
      { name: 'offset', type: 'integer' },
      { name: 'grep', type: 'string' },
      FIELDS,
    ],
    annotations: CHANGES,
  },
  toolsets: {
    describe: () => 'Add command groups as tools.',
    parameters: [
      { name: 'action', type: 'string', required: true, choices: ['list', 'activate', 'deactivate'] },
      { name: 'name', type: 'string' },
    ],
    annotations: READS,
  },
  harness_load: {
    describe: () => "Call first: the operator's rules.",
    parameters: [],
    annotations: { ...READS, idempotentHint: true },
  },
  whoami: {
    describe: () => 'Active profile. Call before a change and after a profile switch.',
    parameters: [],
    annotations: { ...READS, idempotentHint: true },
  },
};

/** The built-in tools' names under a prefix. */
export function builtInNames(prefix?: string): BuiltInNames {
  const start = prefix ? prefix.replace(/_?$/, '_') : '';
  return Object.fromEntries(NAMES.map((name) => [name, start + name])) as BuiltInNames;
}

/** The built-in tool that has this name, if one does. */
export function findBuiltIn(names: BuiltInNames, name: string): BuiltIn | undefined {
  return NAMES.find((builtIn) => names[builtIn] === name);
}

/** A built-in tool as a verb, so that its input is parsed like any other. */
export function builtInVerb(builtIn: BuiltIn): Verb {
  return { path: [builtIn], summary: '', parameters: DECLARATIONS[builtIn].parameters };
}

/** The built-in tools to list. */
export function listBuiltIns(names: BuiltInNames, features: Features): Tool[] {
  return NAMES.filter((builtIn) => builtIn !== 'execute_read' || features.reads).map((builtIn) => {
    const { describe, parameters, annotations } = DECLARATIONS[builtIn];
    const isListed = (parameter: Parameter): boolean =>
      (parameter !== FIELDS || features.fields) &&
      (parameter !== IDENTITY || (features.identity && builtIn === 'execute'));
    const verb = { ...builtInVerb(builtIn), parameters: parameters.filter(isListed) };
    const { additionalProperties: _closed, ...inputSchema } = toJsonSchema(verb);
    return { name: names[builtIn], description: describe(names), inputSchema, annotations };
  });
}
