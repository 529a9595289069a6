import type { JsonObject } from '@verbport/schema-core';
import fc from 'fast-check';
import { awkwardInputs, plainInput } from './inputs.js';
import { type Subject, sendInput } from './trip.js';

/** What to check, and how hard. */
export interface RoundTripOptions<Declaration> {
  /** Ways to declare a program, as plain data, so that a failure prints and shrinks. */
  readonly declarations: fc.Arbitrary<Declaration>;
  /** Builds the declared program and reads it with the adapter. */
  readonly read: (declaration: Declaration) => Subject | Promise<Subject>;
  /** How many declarations: 100 by default. */
  readonly runs?: number;
  /** How many inputs for each: 10 by default. */
  readonly inputs?: number;
  readonly seed?: number;
  /** The share of awkward inputs that may be refused: 0.3 by default. */
  readonly maxRefused?: number;
  /** The share that may be refused although they arrive once the adapter's `rejects` are lifted: 0.02 by default. */
  readonly maxNeedless?: number;
}

/** How the awkward inputs fared. `needless` is a part of `refused`. */
export interface Tally {
  delivered: number;
  refused: number;
  needless: number;
}

/** Throws if a value reaches the handler changed, or if the adapter refuses too much. */
export async function checkRoundTrip<Declaration>(options: RoundTripOptions<Declaration>): Promise<Tally> {
  const { runs = 100, inputs = 10, seed = 1, maxRefused = 0.3, maxNeedless = 0.02 } = options;
  const tally: Tally = { delivered: 0, refused: 0, needless: 0 };
  const examples = { refused: '', needless: '' };
  const property = fc.asyncProperty(options.declarations, fc.noShrink(fc.nat()), async (declaration, inputSeed) => {
    const subject = await options.read(declaration);
    await assertPlainInputArrives(subject);
    for (const input of fc.sample(awkwardInputs(subject.verb, subject.words), { seed: inputSeed, numRuns: inputs })) {
      const trip = await sendInput(subject, input);
      if (trip.result === 'misread') throw new Error(`A value was misread: ${trip.detail}`);
      tally[trip.result]++;
      if (trip.result !== 'refused') continue;
      examples.refused = `${JSON.stringify({ declaration, input })}: ${trip.detail}`;
      if (!(await arrivesWithoutRejects(subject, input))) continue;
      tally.needless++;
      examples.needless = examples.refused;
    }
  });
  await fc.assert(property, { seed, numRuns: runs, includeErrorInReport: true });
  const total = tally.delivered + tally.refused;
  if (tally.needless > total * maxNeedless) {
    throw new Error(`${tally.needless} of ${total} inputs were refused needlessly, such as ${examples.needless}`);
  }
  if (tally.refused > total * maxRefused) {
    throw new Error(`${tally.refused} of ${total} inputs were refused, such as ${examples.refused}`);
  }
  return tally;
}

async function assertPlainInputArrives(subject: Subject): Promise<void> {
  const { verb, unreachable = [] } = subject;
  const parameters = verb.parameters.filter(({ name }) => !unreachable.includes(name));
  const trip = await sendInput(subject, plainInput({ ...verb, parameters }));
  if (trip.result !== 'delivered') throw new Error(`A plain input was ${trip.result}: ${trip.detail}`);
}

async function arrivesWithoutRejects(subject: Subject, input: JsonObject): Promise<boolean> {
  const parameters = subject.verb.parameters.map((parameter) => ({ ...parameter, rejects: [] }));
  const trip = await sendInput({ ...subject, verb: { ...subject.verb, parameters } }, input);
  return trip.result === 'delivered';
}
