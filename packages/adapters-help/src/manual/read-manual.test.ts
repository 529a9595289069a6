import { expect, test } from 'vitest';
import { readManual } from './read-manual.js';

const MANUAL = `SHOP-LIST(1)

SYNOPSIS
       shop list [<options>] [<aisle>]

OPTIONS
       -n <count>, --limit=<count>
           Stop after so many.

       --buyer=<name>, --seller=<name>
           Only trades of this person. Also see
           --ghost for those of nobody.

       --old was removed long ago.

EXAMPLES
       --made-up
           Is not real.
`;

test('reads the synopsis and the terms, and keeps two long flags of one paragraph apart', () => {
  const manual = readManual(MANUAL);
  expect(manual?.usage).toEqual(['shop list [<options>] [<aisle>]']);
  expect(manual?.options.map(({ flags }) => flags)).toEqual([['--limit', '-n'], ['--buyer'], ['--seller']]);
});

test('a notice that manuals are not installed is no manual', () => {
  expect(readManual('This system has been minimized.')).toBeUndefined();
});
