// HTTP under load, on loopback: a soak by 100 clients, then the rate of search against an empty tool on the bare SDK.
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { printTable, startListening } from '@verbport/test-kit';
import { median } from '../peers/measure.js';
import { requestRate } from './request-rate.js';
import { startShop } from './shop.js';
import { soak } from './soak.js';

const ROUNDS = 5;
const { values } = parseArgs({ options: { seconds: { type: 'string', default: '60' } } });
const tokens = Array.from({ length: 100 }, (_, n) => `token-${n}`);

const ours = await startShop(tokens);
const { counts, memory } = await soak(ours, tokens, Number(values.seconds));
const quarters = [0, 1, 2, 3].map((n) =>
  median(memory.slice((n * memory.length) / 4, ((n + 1) * memory.length) / 4)).toFixed(0),
);

const bareScript = fileURLToPath(new URL('bare-server.ts', import.meta.url));
const bare = await startListening(['--import', import.meta.resolve('tsx'), bareScript]);
const rounds: { ours: number; bare: number }[] = [];
for (let round = 0; round <= ROUNDS; round++) {
  const rates = { ours: await requestRate(ours.url, tokens, 3), bare: await requestRate(bare.url, tokens, 3) };
  // The first round warms both up.
  if (round > 0) rounds.push(rates);
}
await Promise.all([ours.stop(), bare.stop()]);

const ratio = median(rounds.map((rates) => rates.ours / rates.bare));
const rateOf = (server: 'ours' | 'bare'): string => median(rounds.map((rates) => rates[server])).toFixed(0);
printTable(
  ['Measure', 'Result', 'Target'],
  [
    [`Right answers to ${tokens.length} clients in ${values.seconds} s`, counts.right, ''],
    ['Failed / lost / crossed', `${counts.failed} / ${counts.lost} / ${counts.crossed}`, 'none'],
    ['Server memory, median of each quarter', `${quarters.join(', ')} MB`, 'flat'],
    [
      'Searches a second, against an empty tool on the bare SDK',
      `${rateOf('ours')} against ${rateOf('bare')}: ${ratio.toFixed(2)}x`,
      'at least 0.7x',
    ],
  ],
);
process.exit(counts.failed + counts.lost + counts.crossed > 0 ? 1 : 0);
