import type { Reporter, TestCase, TestModule } from 'vitest/node';

/** Names the tests that were skipped, as for want of a program. Vitest's own report only counts them. */
export const skippedTests: Reporter = {
  onTestRunEnd(modules: readonly TestModule[]): void {
    const skipped = modules.flatMap(({ children }) => [...children.allTests('skipped')]);
    if (skipped.length > 0) console.log(['Skipped:', ...skipped.map(lineOf)].join('\n  '));
  },
};

function lineOf(test: TestCase): string {
  const result = test.result();
  const reason = 'note' in result && result.note ? ` (${result.note.split('. ', 1)[0]})` : '';
  return `${test.module.relativeModuleId} > ${test.fullName}${reason}`;
}
