import {
  elementsOf,
  flagOf,
  type Json,
  type JsonObject,
  ownField,
  type Parameter,
  takesOf,
  type Verb,
} from '@verbport/schema-core';
import { namesParameter } from '../rules/selector.js';
import type { GateRequest } from './decision.js';

/** What the program's handler will get for one parameter. Rules are judged on this, and not on what the agent sent. */
export interface Received {
  readonly origin: 'given' | 'implied' | 'default';
  /** Each element, of each time that it is given. Empty if it is left out and has no known default. */
  readonly values: readonly Json[];
  /** The name of the parameter that implies it. */
  readonly impliedBy?: string;
  /** The parser may put another value in its place, from stdin or from a file that the gate cannot see. */
  readonly unseen?: 'stdin' | 'file';
}

/** What a handler will get, for each parameter of its verb. */
export type ReceivedValues = (parameter: Parameter) => Received;

/** All of a request, beside its input, that decides what a handler gets. */
export interface CallFacts extends Pick<GateRequest, 'stdin'> {
  /** The call names a file from which the parser reads more options. */
  readonly readsOptionsFile?: boolean;
}

/** Applies a parser's defaults, negations and implications to parsed input. */
export function receive(verb: Verb, input: JsonObject, facts: CallFacts = {}): ReceivedValues {
  const received = new Map<string, Received>();
  for (const parameter of verb.parameters) {
    const given = ownField(input, parameter.name);
    if (given === undefined) continue;
    // Parsers differ on whether the first or the last of a repeated option wins, so all of them count.
    const values = elementsOf(given);
    if (values.some((value) => isSent(parameter, value))) received.set(parameter.name, { origin: 'given', values });
  }
  for (const [source, flag, value] of implications(verb, received)) {
    for (const { name } of verb.parameters.filter((one) => one.kind !== 'positional' && namesParameter(flag, one))) {
      const { origin = 'implied', values = [] } = received.get(name) ?? {};
      if (origin === 'implied') received.set(name, { origin, values: values.concat(value), impliedBy: source });
    }
  }
  // Here the last one in a line wins, and not the one that is spelt out, so both count.
  for (const [source, name, more] of shortcuts(verb, received)) {
    const { origin = 'implied', values = [] } = received.get(name) ?? {};
    received.set(name, { origin, values: values.concat(more), impliedBy: source });
  }
  return (parameter) => {
    const known = received.get(parameter.name) ?? { origin: 'default', values: defaultValues(parameter) };
    if (facts.readsOptionsFile && !parameter.readsOptions) return { ...known, unseen: 'file' };
    return facts.stdin && takesStdin(parameter, known) ? { ...known, unseen: 'stdin' } : known;
  };
}

/** Whether a switch is on unless a call turns it off. One whose only flag turns it off must be. */
export function isOnByDefault(parameter: Parameter): boolean {
  return (parameter.default ?? (parameter.offFlag !== undefined && parameter.flag === undefined)) === true;
}

/** Whether a value turns a switch on, or is a value at all for any other parameter. */
export function isOn(parameter: Parameter, value: Json): boolean {
  return value !== false && !(value === 0 && takesOf(parameter) === 'none');
}

/** Whether a call turns a parameter on or gives it a value. A switch that is on by default counts. */
export function isSet(parameter: Parameter, { origin, values }: Received): boolean {
  return origin === 'default' ? isOnByDefault(parameter) : values.some((value) => isOn(parameter, value));
}

/** Whether the call itself supplies a parameter. `force: false` supplies nothing; `verify: false` supplies `--no-verify`. */
export function isSupplied(parameter: Parameter, { origin, values }: Received): boolean {
  return origin !== 'default' && values.some((value) => isOn(parameter, value) || isOnByDefault(parameter));
}

// A value that has no token leaves the parameter to its default, or to whatever implies it.
function isSent(parameter: Parameter, value: Json): boolean {
  if (value === true) return parameter.kind === 'positional' || flagOf(parameter) !== undefined;
  if (value !== false) return isOn(parameter, value);
  return parameter.offFlag !== undefined || takesOf(parameter) === 'value' || isOnByDefault(parameter);
}

function implications(verb: Verb, given: ReadonlyMap<string, Received>): [string, string, Json][] {
  return verb.parameters
    .filter(({ name }) => given.has(name))
    .flatMap(({ name, implies = {}, offImplies = {} }) =>
      [...new Set(given.get(name)?.values.map((value) => (value === false ? offImplies : implies)))].flatMap((links) =>
        Object.entries(links).map(([flag, value]): [string, string, Json] => [name, flag, value]),
      ),
    );
}

function shortcuts(verb: Verb, given: ReadonlyMap<string, Received>): [string, string, readonly Json[]][] {
  return verb.parameters.flatMap(({ name, standsFor }) => {
    const values = given.get(name)?.values;
    if (!standsFor || !values) return [];
    return Object.entries(standsFor)
      .filter(([, value]) => value === null || values.some((own) => own !== false))
      .map(([other, value]): [string, string, readonly Json[]] => [name, other, value === null ? values : [value]]);
  });
}

function defaultValues(parameter: Parameter): readonly Json[] {
  if (parameter.default !== undefined) return elementsOf(parameter.default);
  if (takesOf(parameter) !== 'none') return [];
  return [parameter.type === 'boolean' ? isOnByDefault(parameter) : 0];
}

function takesStdin({ fromStdin, kind }: Parameter, { origin, values }: Received): boolean {
  return fromStdin === true && (kind === 'positional' ? origin === 'default' : values.includes('-'));
}
