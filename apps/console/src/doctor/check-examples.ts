import { describeMiss, judgeExamples } from '../examples/judge-examples.js';
import type { Session } from '../session.js';
import { count } from '../terminal/phrases.js';
import type { Finding } from './finding.js';

/** Judges the examples of the config and of its packs, if there are any. */
export async function checkExamples(session: Session): Promise<Finding[]> {
  const judged = (await judgeExamples(session)).filter(({ outcome }) => outcome !== 'skipped');
  if (judged.length === 0) return [];
  const wrong = judged.filter(({ outcome }) => outcome === 'wrong');
  if (wrong.length === 0) {
    return [{ check: 'examples', level: 'ok', message: `The policy agrees with ${count(judged.length, 'example')}.` }];
  }
  const fix = 'Correct the rule or the example. "verbport check --examples" judges them again.';
  return [{ check: 'examples', level: 'error', message: wrong.map(describeMiss).join('\n'), fix }];
}
