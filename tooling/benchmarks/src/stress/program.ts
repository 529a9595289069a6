import { scratchFolder } from '@verbport/test-kit';

/** A sleep that nothing else on the machine would ask for, so that strays can be counted. */
export const STRAY = `sleep 9${process.pid}`;

// A shell script starts in a millisecond or two, so the server is what the calls strain.
const SHOP = `
case $1 in
  echo) echo "echo $2" ;;
  input) cat ;;
  fail) echo "out $2"; echo "reason $2" >&2; exit 3 ;;
  flood) seq 30000; echo "middle $2"; seq 30000; echo "end $2" ;;
  hang) ${STRAY} & echo "hanging $2"; ${STRAY} ;;
esac
`;

const HALVES = `
half=$(($2 * 500000))
lines() { yes "$1" | head -c $half; }
case $1 in
  lines) half() { lines 'GET /orders/1234 200 in 12 ms, for a line of 50 B'; } ;;
  colours) half() { lines "$(printf '\\033[32mpassed\\033[0m café, 世界: a coloured test')"; } ;;
  unbroken) half() { tr '\\0' x < /dev/zero | head -c $half; } ;;
esac
half; printf ' middle '; half; echo ' end'
`;

const NODE_HALVES = `
const { once } = require('node:events');
const block = 'GET /orders/1234 200 in 12 ms, for a line of 50 B\\n'.repeat(2000);
async function half() {
  for (let count = 0; count < process.argv[3] * 5; count++) if (!process.stdout.write(block)) await once(process.stdout, 'drain');
}
half().then(() => console.log(' middle ')).then(half).then(() => console.log(' end'));
`;

// Loaded into the server. At SIGUSR2 it collects its garbage and says what it holds.
const GAUGE = `
const fs = require('node:fs');
process.on('SIGUSR2', () => {
  const peak = process.resourceUsage().maxRSS * 1024;
  gc();
  const { rss, heapUsed, external } = process.memoryUsage();
  const reading = { peak, rss, live: heapUsed + external, descriptors: fs.readdirSync('/dev/fd').length };
  fs.writeFileSync(__dirname + '/reading.tmp', JSON.stringify(reading));
  fs.renameSync(__dirname + '/reading.tmp', __dirname + '/reading.json');
});
`;

/** A folder with the programs, their catalog and a config that serves them. */
export function writePrograms(answerWithinSeconds: number): string {
  const parameters = [{ name: 'word', type: 'string', kind: 'positional', required: true }];
  const names = ['echo', 'input', 'fail', 'flood', 'hang', 'lines', 'colours', 'unbroken'];
  const verbs = names.map((name) => ({ path: [name], summary: name, effect: 'read', parameters }));
  const catalog = 'catalog.json';
  const sources = {
    shop: { command: ['sh', 'shop.sh'], catalog },
    hasty: { command: ['sh', 'shop.sh'], catalog, timeoutSeconds: 0.2 },
    shell: { command: ['sh', 'halves.sh'], catalog },
    node: { command: [process.execPath, 'halves.cjs'], catalog, warm: false },
  };
  return scratchFolder({
    'shop.sh': SHOP,
    'halves.sh': HALVES,
    'halves.cjs': NODE_HALVES,
    'gauge.cjs': GAUGE,
    [catalog]: JSON.stringify({ version: 1, name: 'shop', verbs, gaps: [] }),
    'verbport.config.json': JSON.stringify({ version: 1, sources, answerWithinSeconds }),
  });
}
