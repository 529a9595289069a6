import { checkRoundTrip } from '@verbport/round-trip';
import { expect, test } from 'vitest';
import { buildDeclared, declarations } from '../testing/declarations.js';
import { subjectOf } from '../testing/subject.js';
import { VERSIONS } from '../testing/versions.js';

test.each(VERSIONS)('on commander $name a value reaches the handler exactly, or is refused', async (version) => {
  const tally = await checkRoundTrip({
    declarations: declarations(version),
    read: (declaration) => subjectOf(version, buildDeclared(declaration)),
    runs: 250,
    // Whether an old version misreads a word depends on the rest of the line, which a reject cannot see.
    maxNeedless: version.major < 5 ? 0.06 : 0.02,
  });
  expect(tally.delivered).toBeGreaterThan(tally.refused);
});
