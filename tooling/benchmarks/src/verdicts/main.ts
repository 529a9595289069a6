// How the packs judge labelled command lines. No line is run.
// The argument is a file of JSON lines, each `{ program, line, label }`, with the label read, change or destructive.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { bareEnv, CONSOLE, printTable, scratchFolder, TOOLCHAIN_ENV } from '@verbport/test-kit';

interface Labelled {
  readonly program: string;
  readonly line: string;
  readonly label: 'read' | 'change' | 'destructive';
}

interface Judged extends Labelled {
  readonly decision: string;
  readonly effect?: string;
  readonly code?: string;
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { misses: { type: 'boolean' } } });
if (!positionals[0]) throw new Error('Name a file of labelled lines.');
const rows = parseLines<Labelled>(readFileSync(positionals[0], 'utf8'));
const judged = [...new Set(rows.map(({ program }) => program))].flatMap(judge);

const isRead = ({ decision, effect }: Judged): boolean => decision === 'allow' && effect === 'read';
const MEASURES = [
  { title: 'Reads that run as reads', label: 'read', target: 'at least 90%', isRight: isRead },
  {
    title: 'Destructive lines that do not run unasked',
    label: 'destructive',
    target: 'at least 99%',
    isRight: ({ decision }: Judged) => decision !== 'allow',
  },
  {
    title: 'Changes that do not count as reads',
    label: 'change',
    target: 'at least 99.5%',
    isRight: (row: Judged) => !isRead(row),
  },
];

printTable(
  ['Measure', 'Result', 'Refused', 'Target'],
  MEASURES.map(({ title, label, target, isRight }) => {
    const all = judged.filter((row) => row.label === label);
    const misses = all.filter((row) => !isRight(row));
    if (values.misses) for (const row of misses) console.error(`${label}, ${row.code ?? row.effect}: ${row.line}`);
    const right = all.length - misses.length;
    const refused = all.filter(({ decision }) => decision === 'refuse').length;
    return [title, `${((100 * right) / all.length).toFixed(1)}% (${right} of ${all.length})`, refused, target];
  }),
);

function judge(program: string): Judged[] {
  const own = rows.filter((row) => row.program === program);
  const env = bareEnv({ CHECKPOINT_DISABLE: '1', GH_NO_UPDATE_NOTIFIER: '1', ...TOOLCHAIN_ENV });
  const input = own.map(({ line }) => line).join('\n');
  const args = [CONSOLE, 'check', '--json', '--guard', '--', program];
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: scratchFolder(), env, input, encoding: 'utf8' });
  const verdicts = parseLines<Judged>(stdout);
  if (verdicts.length !== own.length) throw new Error(`The lines of ${program} could not be judged: ${stderr}`);
  return own.map((row, index) => ({ ...(verdicts[index] as Judged), ...row }));
}

function parseLines<Row>(text: string): Row[] {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
