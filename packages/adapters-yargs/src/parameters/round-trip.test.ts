import { checkRoundTrip } from '@verbport/round-trip';
import { expect, test } from 'vitest';
import { declarations } from '../testing/declarations.js';
import { subjectOf } from '../testing/subject.js';
import { VERSIONS } from '../testing/versions.js';

test.each(VERSIONS)('in yargs %s a value reaches the handler exactly, or is refused', async (version) => {
  const tally = await checkRoundTrip({
    declarations,
    read: (declaration) => subjectOf(version, declaration),
    runs: 60,
  });
  expect(tally.delivered).toBeGreaterThan(400);
});
