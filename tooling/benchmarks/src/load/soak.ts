import { execFileSync } from 'node:child_process';
import type { Listening } from '@verbport/test-kit';
import { callTool, connectHttp, REVISIONS } from '@verbport/test-kit/client';
import { PATHS } from './shop.js';

/** What became of every request, and the server's memory in MB at each second. */
export interface Soak {
  readonly counts: Record<'right' | 'failed' | 'lost' | 'crossed', number>;
  readonly memory: readonly number[];
}

/** One official client for each token, half in each era, searching and running calls that only it would send. */
export async function soak(server: Listening, tokens: readonly string[], seconds: number): Promise<Soak> {
  const clients = await Promise.all(
    tokens.map((token, n) => connectHttp(server.url, token, { revision: REVISIONS[n % 2] })),
  );
  const counts = { right: 0, failed: 0, lost: 0, crossed: 0 };
  const memory: number[] = [];
  const sampler = setInterval(() => {
    memory.push(
      Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.process.pid)], { encoding: 'utf8' })) / 1024,
    );
  }, 1000);
  const until = performance.now() + seconds * 1000;
  await Promise.all(
    clients.map(async (client, n) => {
      for (let turn = 0; performance.now() < until; turn++) {
        const command = PATHS[(n * 7 + turn) % PATHS.length]?.join(' ');
        const isRun = (n + turn) % 4 === 0;
        const name = `client-${n}-turn-${turn}`;
        const asked = isRun
          ? callTool(client, 'execute', { command, arguments: { name } })
          : callTool(client, 'search', { query: command });
        const answer = await asked.catch(() => undefined);
        const isOwn = isRun
          ? answer?.text === `${command} --name=${name}\n`
          : answer?.commands?.[0] === `shop ${command}`;
        counts[!answer ? 'lost' : answer.isError ? 'failed' : isOwn ? 'right' : 'crossed']++;
      }
    }),
  );
  clearInterval(sampler);
  await Promise.all(clients.map((client) => client.close()));
  return { counts, memory };
}
