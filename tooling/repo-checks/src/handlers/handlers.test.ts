// The gate judges its own reading of a call. These tests hold that reading to what a real parser hands its handler.
import { createService } from '@verbport/mcp-server';
import type { Source } from '@verbport/schema-core';
import { openSource } from '@verbport/sources';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { namedCalls, typedCalls } from './testing/calls.js';
import { deliver, FOLDER, PARSERS } from './testing/parsers.js';
import { findViolation, isMisread, policyOf, ruleSets } from './testing/rules.js';

const SEED = Number(process.env.SEED ?? 1);
const POLICIES = Number(process.env.POLICIES ?? 60);
const CALLS_EACH = 20;

describe.each(PARSERS)('on $name', ({ build, extras, isMissing }) => {
  let command: string[];
  let source: Source;

  beforeAll(async () => {
    if (isMissing) return;
    command = build();
    source = await openSource({ name: 'shop', command, cwd: FOLDER }, { folder: FOLDER, cacheFolder: false });
    return () => source.close?.();
  });

  /** Judges random calls under random policies, and gives those that were permitted and reached a handler. */
  async function run(calls) {
    const rounds = fc.tuple(ruleSets, fc.array(calls, { minLength: CALLS_EACH, maxLength: CALLS_EACH }));
    const permitted = [];
    for (const [rules, requests] of fc.sample(rounds, { seed: SEED, numRuns: POLICIES, unbiased: true })) {
      const policy = policyOf(rules);
      const service = createService({ sources: [{ ...source, close: undefined }], settings: policy, folder: FOLDER });
      for (const request of requests) {
        const judged = await service.connect().explain(request);
        if (judged.decision !== 'refuse') permitted.push({ rules, policy, request, judged });
      }
      await service.close();
    }
    const sent = permitted.map(({ request, judged }) => ({
      argv: judged.argv.slice(command.length),
      stdin: request.stdin,
    }));
    const received = deliver(command, sent);
    return permitted.map((call, at) => ({ ...call, received: received[at] })).filter((call) => call.received);
  }

  function expectNoViolation(ran) {
    const violations = ran.flatMap(({ rules, ...call }) => {
      const violation = findViolation(rules, call.judged, call.received);
      return violation ? [JSON.stringify({ violation, ...call })] : [];
    });
    expect(violations.slice(0, 3)).toEqual([]);
    // A gate that refused everything, or asked about everything, would break no rule either.
    for (const effect of ['read', 'write', 'destructive']) {
      expect(ran.filter(({ judged }) => judged.effect === effect).length).toBeGreaterThan(POLICIES / 4);
    }
  }

  test.skipIf(isMissing)('no named call takes a handler past a rule', async () => {
    expectNoViolation(await run(namedCalls(extras)));
  });

  test.skipIf(isMissing)('a handler receives what the gate read in a line, or does not run', async () => {
    const ran = await run(typedCalls);
    expectNoViolation(ran);
    expect(
      ran
        .filter(isMisread)
        .map(({ rules: _, policy: __, ...call }) => JSON.stringify(call))
        .slice(0, 5),
    ).toEqual([]);
  });
});
