import { buildArgv, isSameJson, type JsonObject, ownField } from '@verbport/schema-core';
import type { Plan } from '../call/plan-call.js';
import type { Scope } from '../host.js';
import { quoteCommand } from './visible-text.js';

/** A call fit to show. A function has no command line. */
export interface MaskedCall {
  readonly input: JsonObject;
  readonly argv?: readonly string[];
  readonly commandLine?: string;
}

/** Builds the command line again from masked input. Masking by search would let a chosen "secret" hide other words. */
export function maskCall({ surface }: Scope, { entry, source, call }: Plan): MaskedCall {
  const input = surface.mask(entry, call.input);
  if (!source.program) return { input };
  // A mask may be a value that the parser refuses. The other values keep their rejects, which decide how they are written.
  const parameters = call.verb.parameters.map((one) =>
    isSameJson(ownField(input, one.name), ownField(call.input, one.name)) ? one : { ...one, rejects: undefined },
  );
  const built = buildArgv({ ...call.verb, parameters }, input, source.program.leadingArgs);
  if (!built.ok) return { input };
  const argv = [...source.program.command, ...built.argv];
  return { input, argv, commandLine: quoteCommand(argv) };
}
