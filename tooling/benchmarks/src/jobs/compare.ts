import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import type { Job, Step } from './job.js';
import { openServer, openShell, type Reply, type Side } from './sides.js';

/** What one side spent on a job. */
export interface Cost {
  readonly calls: number;
  readonly tokens: number;
  readonly milliseconds: number;
}

/** One job on both sides. With no `differences`, the results agree. */
export interface Comparison {
  readonly shell: Played;
  readonly guarded: Played;
  readonly differences: readonly string[];
}

interface Played extends Cost {
  readonly replies: readonly Reply[];
  readonly state: string;
}

/** Runs a job's lines through bash and through `--guard`. */
export async function compare(job: Job): Promise<Comparison> {
  const steps = job.steps.map((step): Step => (typeof step === 'string' ? { line: step } : step));
  const shell = await play(steps, openShell(job));
  const guarded = await play(steps, await openServer(job));
  const differences = steps.flatMap((step, index) => {
    const [expected = { text: '' }, given = { text: '' }] = [shell.replies[index], guarded.replies[index]];
    return agrees(step, expected, given) ? [] : [`$ ${step.line}\n${expected.text}\n--- but:\n${given.text}`];
  });
  if (shell.state !== guarded.state) differences.push(`The state:\n${shell.state}\n--- but:\n${guarded.state}`);
  return { shell, guarded, differences };
}

async function play(steps: readonly Step[], side: Side): Promise<Played> {
  const replies: Reply[] = [];
  const start = performance.now();
  for (const { line } of steps) replies.push(await side.run(line));
  const milliseconds = performance.now() - start;
  await side.close();
  const tokens = replies.reduce((sum, { text }) => sum + encode(text).length, 0);
  return { calls: replies.length, tokens, milliseconds, replies, state: side.state() };
}

// The two sides order stdout and stderr differently, and a terminal shows only the last state of a redrawn line.
function agrees({ mustShow }: Step, expected: Reply, given: Reply): boolean {
  if ((given.exitCode ?? 0) !== expected.exitCode) return false;
  const lines = expected.text.replace(/Exit code \d+$/, '').split('\n');
  const wanted = mustShow ?? lines.map((line) => (line.split(/\r|\p{Cc}\[K/u).at(-1) ?? '').trim());
  return wanted.every((text) => given.text.includes(text));
}
