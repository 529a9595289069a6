import type { SurfaceOptions } from '../policy.js';

/** Runs a test of a caller's values. `undefined` means that it took too long to tell. */
export type TimedTest = <Result>(test: () => Result) => Result | undefined;

/** The tests of one call. Once one has run out of time the rest are not tried, so many rules cannot add up. */
export function timedTests({ withTimeLimit }: SurfaceOptions): TimedTest {
  let isSpent = false;
  return (test) => {
    if (isSpent) return undefined;
    const result = withTimeLimit ? withTimeLimit(test) : test();
    isSpent = result === undefined;
    return result;
  };
}
