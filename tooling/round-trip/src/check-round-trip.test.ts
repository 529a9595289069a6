import { parseArgs } from 'node:util';
import type { ArgvPart, Reject } from '@verbport/schema-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkRoundTrip } from './check-round-trip.js';
import type { Delivery, Subject } from './trip.js';

const SAFE: ArgvPart[] = [{ parameter: 'note' }, { separator: '--' }, { parameter: 'file' }];

function check(argv: ArgvPart[], rejects: Reject[] = []) {
  const read = (multiple: boolean): Subject => ({
    verb: {
      path: [],
      summary: '',
      argv,
      parameters: [
        { name: 'file', type: 'string', kind: 'positional', required: true, rejects },
        { name: 'note', type: 'string', multiple },
      ],
    },
    deliver(args): Delivery {
      try {
        const parsed = parseArgs({ args, allowPositionals: true, options: { note: { type: 'string', multiple } } });
        return { path: [], values: { ...parsed.values, file: parsed.positionals[0] } };
      } catch (error) {
        return { error: String(error) };
      }
    },
  });
  return checkRoundTrip({ declarations: fc.boolean(), read, runs: 30 });
}

test('a template that delivers every value passes', async () => {
  expect(await check(SAFE)).toEqual({ delivered: 300, refused: 0, needless: 0 });
});

test('a template that lets a value be read as a flag fails', async () => {
  await expect(check([{ parameter: 'note' }, { parameter: 'file' }])).rejects.toThrow('A value was misread');
});

test('an adapter that refuses everything fails', async () => {
  await expect(check(SAFE, [{ reason: 'no' }])).rejects.toThrow('A plain input was refused');
});

test('an adapter that refuses values which would have arrived fails', async () => {
  await expect(check(SAFE, [{ pattern: '^-', reason: 'no' }])).rejects.toThrow('refused needlessly');
});
