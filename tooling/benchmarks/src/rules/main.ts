// Large policies on large programs: ten times the rules must not take much longer to inspect.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { bareEnv, CONSOLE, printTable, scratchFolder } from '@verbport/test-kit';

const ROUNDS = Number(process.argv[2] ?? 5);
const MOST_GROWTH = 1.5;
const ACTIONS = ['list', 'show', 'create', 'update', 'delete', 'copy', 'move', 'export', 'import', 'sync'];
const REPORT_CPU = 'data:text/javascript,process.on("exit",()=>console.error(process.cpuUsage().user/1e6))';
const PARAMETERS = [
  { name: 'id', kind: 'positional', type: 'string' },
  { name: 'env', type: 'string', default: 'staging', help: 'Where to act' },
  { name: 'output', type: 'string', flagAliases: ['-o'] },
  { name: 'limit', type: 'integer' },
  { name: 'dry_run', type: 'boolean' },
  { name: 'force', type: 'boolean' },
];
const START = [
  {
    id: 1,
    method: 'initialize',
    params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'b', version: '1' } },
  },
  { method: 'notifications/initialized' },
  { id: 2, method: 'tools/list' },
].map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);

const pathAt = (index: number): string[] => [
  `thing${Math.floor(index / ACTIONS.length)}`,
  ACTIONS[index % ACTIONS.length] ?? '',
];

// Equal parts of eight kinds of rule, spread evenly over the verbs.
function writeSetup(verbCount: number, ruleCount: number): string {
  const verbs = Array.from({ length: verbCount }, (_, at) => ({
    path: pathAt(at),
    summary: 'Act on it',
    parameters: PARAMETERS,
  }));
  const ids = Array.from(
    { length: ruleCount },
    (_, at) => `shop ${pathAt(Math.floor((at * verbCount) / ruleCount)).join(' ')}`,
  );
  const part = (kind: number): string[] => ids.filter((_, at) => at % 8 === kind);
  const config = {
    version: 1,
    sources: { shop: { command: [process.execPath], catalog: 'shop.json' } },
    effects: {
      read: [...part(0), ...part(1).map((verb) => ({ verb, with: { dry_run: true } }))],
      write: part(2).map((id) => id.replace(/\S+$/, '*')),
      destructive: [...part(3).map((id) => `${id} --output`), ...part(4).map((id) => id.replace(/(?= \S+$)/, '*'))],
    },
    deny: [...part(5), ...part(6).map((id) => `${id} --force`)],
    constraints: part(7).map((id) => ({ select: `${id} --env`, oneOf: ['staging'] })),
  };
  return scratchFolder({
    'shop.json': JSON.stringify({ version: 1, name: 'shop', verbs }),
    'verbport.config.json': JSON.stringify(config),
  });
}

function cpuSeconds(cwd: string, command: 'inspect' | 'serve'): number {
  const options = { cwd, env, input: START.join(''), encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  const { stdout, stderr } = spawnSync(process.execPath, ['--import', REPORT_CPU, CONSOLE, command], options);
  assert.match(stdout, command === 'inspect' ? /refuse/ : /execute_read/, stderr);
  return Number(stderr.trim().split('\n').at(-1));
}

const env = bareEnv();
const rows: string[][] = [];
for (const verbCount of [10_000, 30_000]) {
  const folders = [200, 2000].map((ruleCount) => writeSetup(verbCount, ruleCount));
  for (const command of ['inspect', 'serve'] as const) {
    const rounds = Array.from({ length: ROUNDS }, () => folders.map((folder) => cpuSeconds(folder, command)));
    const [few = 0, many = 0] = [0, 1].map(
      (at) => rounds.map((round) => round[at] ?? 0).sort((a, b) => a - b)[ROUNDS >> 1],
    );
    const name = command === 'inspect' ? '`inspect`' : 'Start, to the first tool list';
    rows.push([
      name,
      verbCount.toLocaleString('en'),
      `${few.toFixed(2)} s`,
      `${many.toFixed(2)} s`,
      `${(many / few).toFixed(2)}x`,
    ]);
    if (command === 'inspect' && !(many / few <= MOST_GROWTH)) process.exitCode = 1;
  }
}
printTable(['CPU time of', 'Verbs', '200 rules', '2,000 rules', 'Growth'], rows);
