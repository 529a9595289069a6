import { isDeepStrictEqual } from 'node:util';
import { buildArgv, type Json, type JsonObject, type Parameter, parseInput, type Verb } from '@verbport/schema-core';

/** What the real parser did: which handler ran, with its values under the parameters' names; or why none ran. */
export type Delivery =
  { readonly path: readonly string[]; readonly values: Readonly<Record<string, unknown>> } | { readonly error: string };

/** One verb as an adapter read it, and the program that it was read from. */
export interface Subject {
  readonly verb: Verb;
  /** Gives arguments to a fresh instance of the real parser. */
  readonly deliver: (argv: string[]) => Delivery | Promise<Delivery>;
  /** More awkward values, such as the names of subcommands. */
  readonly words?: readonly string[];
  /** Replaces `arrivedAsSent`. `sent` is undefined for a parameter that was left out. */
  readonly arrived?: (parameter: Parameter, sent: Json | undefined, received: unknown) => boolean;
  /** Parameters that no value can reach, such as an option that a parent shadows. */
  readonly unreachable?: readonly string[];
}

/** How one input fared. */
export type Trip =
  | { readonly result: 'delivered'; readonly argv: readonly string[] }
  | { readonly result: 'refused' | 'misread'; readonly detail: string };

/** Takes one input through `parseInput`, `buildArgv` and the real parser. */
export async function sendInput(subject: Subject, input: JsonObject): Promise<Trip> {
  const { verb, arrived = arrivedAsSent } = subject;
  const parsed = parseInput(verb, input);
  if (!parsed.ok) return refusal(parsed.faults);
  const built = buildArgv(verb, parsed.input);
  if (!built.ok) return refusal(built.faults);
  const delivery = await subject.deliver([...built.argv]);
  const isExact =
    'path' in delivery &&
    isDeepStrictEqual(delivery.path, verb.path) &&
    verb.parameters.every((parameter) =>
      arrived(parameter, parsed.input[parameter.name], delivery.values[parameter.name]),
    );
  if (isExact) return { result: 'delivered', argv: built.argv };
  return { result: 'misread', detail: JSON.stringify({ input, argv: built.argv, delivery }) };
}

/** Strict equality, except that a value which says "nothing" may arrive as another such value, or as the default. */
export function arrivedAsSent(parameter: Parameter, sent: Json | undefined, received: unknown): boolean {
  if (sent === undefined && parameter.default !== undefined) return isDeepStrictEqual(received, parameter.default);
  const isNothing = (value: unknown): boolean =>
    value === undefined ||
    value === false ||
    isDeepStrictEqual(value, []) ||
    (value === 0 && parameter.takes === 'none');
  return isDeepStrictEqual(received, sent) || (isNothing(sent) && isNothing(received));
}

function refusal(faults: readonly { readonly message: string }[]): Trip {
  return { result: 'refused', detail: faults.map(({ message }) => message).join(' ') };
}
