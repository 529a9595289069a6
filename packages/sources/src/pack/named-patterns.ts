import { type CallSelector, setupError, type ValueTest } from '@verbport/schema-core';

// Other dialects call a named pattern with this. In JavaScript's it is a mistake, so it can mean nothing else.
const REFERENCE = /\(\?&([\w-]+)\)/g;

/** Gives a function that writes out each `(?&name)` in a selector. A named pattern may use the ones before it. */
export function patternExpander(
  patterns: Readonly<Record<string, string>>,
  file: string,
): (selector: CallSelector) => CallSelector {
  const expanded = new Map<string, string>();
  const expand = (pattern: string): string =>
    pattern.replace(REFERENCE, (reference, name: string) => {
      if (expanded.has(name)) return `(?:${expanded.get(name)})`;
      throw setupError('bad_pack', `${file}: ${reference} names no pattern. Define it in "patterns", before its use.`);
    });
  for (const [name, pattern] of Object.entries(patterns)) expanded.set(name, expand(pattern));

  const expandTest = (test: ValueTest): ValueTest =>
    typeof test === 'object' ? { ...test, pattern: expand(test.pattern) } : test;
  return (selector) => {
    const tests = Object.entries(selector.with ?? {}).map(([key, wanted]) => [
      key,
      Array.isArray(wanted) ? wanted.map(expandTest) : expandTest(wanted as ValueTest),
    ]);
    return selector.with ? { ...selector, with: Object.fromEntries(tests) } : selector;
  };
}
