import { callTool } from '@verbport/test-kit/client';
import { measureAccuracy } from '../search/accuracy.js';
import { readPrograms } from '../search/programs.js';
import { verbportRanker } from '../search/rankers.js';
import { type Findings, median, show, timed } from './measure.js';
import { withServer } from './servers.js';
import { REQUESTS } from './shop.js';
import type { Subjects } from './subjects.js';

const SESSIONS = 3;

/** How long a client waits for `search` over 17,000 verbs: the first time, and after that. */
export async function measureSearchTime(subjects: Subjects): Promise<Findings> {
  const sessions: number[][] = [];
  while (sessions.length < SESSIONS) {
    const times = await withServer(await subjects.large(), async ({ client }) => {
      const taken: number[] = [];
      for (const { query } of REQUESTS) {
        const search = async (): Promise<void> => {
          const { total, text } = await callTool(client, 'search', { query: `${query} in a project` });
          if (!total) throw new Error(`"${query}" found nothing: ${text}`);
        };
        taken.push(await timed(search));
      }
      return taken;
    });
    sessions.push(times);
  }
  const first = median(sessions.flatMap((times) => times.slice(0, 1)));
  const later = median(sessions.flatMap((times) => times.slice(1)));
  return {
    rows: [
      {
        measure: 'First search, 17,000 verbs',
        result: `${show(first)} ms`,
        target: 'within 1 s',
        isMet: first <= 1000,
      },
      { measure: 'Later searches', result: `${show(later, 1)} ms`, target: 'under 10 ms', isMet: later < 10 },
    ],
  };
}

/** How often the right verb comes first, and in the top five, on the labelled questions in a folder. */
export function measureSearchQuality(folder: string): Findings {
  const { first, topFive } = measureAccuracy(readPrograms(folder), verbportRanker).mean;
  const result = `${show(first, 3)} / ${show(topFive, 3)}`;
  const isMet = first >= 0.77 && topFive >= 0.94;
  return { rows: [{ measure: 'Right verb first / in the top five', result, target: '0.77 / 0.94', isMet }] };
}
