import * as v from 'valibot';
import { expect, test } from 'vitest';
import * as z from 'zod';
import * as z3 from 'zod/v3';
import { call, echo, propertiesOf } from '../testing/call.js';

const AT = '2030-01-31T10:00:00+01:00';
const handler = ({ at, more }: { at: Date; more: Date[] }) => [at, ...more].map((date) => date.getUTCHours());

test.each([
  ['zod', z.object({ at: z.date(), more: z.array(z.date().nullable()) })],
  ['zod 3', z3.object({ at: z3.date(), more: z3.array(z3.date().nullable()) })],
  ['valibot', v.object({ at: v.date(), more: v.array(v.nullable(v.date())) })],
])('a date of %s is sent as ISO text, and no other text is guessed at', async (_, schema) => {
  const source = echo(schema, { handler });
  expect(propertiesOf(source)).toMatchObject({ at: { type: 'string', description: 'Format: date-time.' } });
  expect(await call(source, { at: AT, more: [AT] })).toEqual([9, 9]);
  for (const at of ['1/2/30', '2030-01-31T10:00:00', '2030-02-31T10:00:00Z']) {
    expect(await call(source, { at, more: [] })).toContain('such as 2030-01-31T09:00:00Z');
  }
});

test('text that only looks like a date stays text, and a coerced date is left to its author', async () => {
  const schema = z.object({ text: z.iso.datetime({ offset: true }), at: z.date().optional(), loose: z.coerce.date() });
  expect(await call(echo(schema), { text: AT, loose: 0 })).toEqual({ text: AT, loose: '1970-01-01T00:00:00.000Z' });
});
