import { findParameter, isRecord, type Verb } from '@verbport/schema-core';

// Gemini CLI adds this to every tool's schema, to order its own calls, and then sends it on.
const CLIENT_KEY = 'wait_for_previous';

/** A tool's input without the argument that a client added for its own use, unless the verb has one of that name. */
export function withoutClientKeys(verb: Verb, input: unknown): unknown {
  if (!isRecord(input) || !Object.hasOwn(input, CLIENT_KEY) || findParameter(verb, CLIENT_KEY)) return input;
  const { [CLIENT_KEY]: _added, ...rest } = input;
  return rest;
}
