import type { Client } from '@modelcontextprotocol/client';
import { type Answer, callTool } from '@verbport/test-kit/client';

/** Makes one call that carries its own word, and says whether all that came back was right. */
type Trial = (client: Client, word: string) => Promise<boolean>;

/** Runs a verb and waits on its job until `isEnough`, by default to its end. The text is that of all the answers. */
export async function follow(
  client: Client,
  input: Record<string, unknown>,
  isEnough: (text: string) => boolean = () => false,
): Promise<Answer> {
  let answer = await callTool(client, 'execute', input);
  let { text, job } = answer;
  while (answer.status === 'running' && !isEnough(text)) {
    answer = await callTool(client, 'job', { id: job, action: 'wait' });
    text += `\n${answer.text}`;
    job ??= answer.job;
  }
  return { ...answer, text, job };
}

function request(command: string, word: string): Record<string, unknown> {
  return { command, arguments: { word } };
}

const TRIALS = {
  async succeeding(client, word): Promise<boolean> {
    const { status, text } = await follow(client, request('shop echo', word));
    return status === 'ok' && text.split(`echo ${word}\n`).length === 2;
  },
  async 'reading stdin'(client, word): Promise<boolean> {
    const { status, text } = await follow(client, { ...request('shop input', word), stdin: `${word}\n` });
    return status === 'ok' && text.includes(`${word}\n`);
  },
  async failing(client, word): Promise<boolean> {
    const { status, exitCode, text } = await follow(client, request('shop fail', word));
    return status === 'failed' && exitCode === 3 && text.includes(`out ${word}\n`) && text.includes(`reason ${word}\n`);
  },
  async flooding(client, word): Promise<boolean> {
    const { status, text, job } = await follow(client, request('shop flood', word));
    const found = await callTool(client, 'job', { id: job, action: 'read', grep: 'middle' });
    return status === 'ok' && text.includes(`end ${word}\n`) && found.text.includes(`middle ${word}\n`);
  },
  async 'timing out'(client, word): Promise<boolean> {
    const { status, code } = await follow(client, request('hasty hang', word));
    return status === 'unknown' && code === 'timeout';
  },
  async 'cancelled as a job'(client, word): Promise<boolean> {
    const { job } = await follow(client, request('shop hang', word), (text) => text.includes(`hanging ${word}\n`));
    const { status, code } = await callTool(client, 'job', { id: job, action: 'cancel' });
    return status === 'unknown' && code === 'cancelled';
  },
  // It is right if it leaves no process, which the readings show.
  async 'cancelled by the client'(client, word): Promise<boolean> {
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), Number(word.slice(1)) % 150);
    const options = { signal: stop.signal, onprogress: () => stop.abort() };
    const answer = await callTool(client, 'execute', request('shop hang', word), options).catch(() => undefined);
    clearTimeout(timer);
    return answer === undefined && stop.signal.aborted;
  },
} satisfies Record<string, Trial>;

/** A kind of call. */
export type Kind = keyof typeof TRIALS;

const PERCENT: Readonly<Record<Kind, number>> = {
  succeeding: 50,
  'reading stdin': 10,
  failing: 20,
  flooding: 10,
  'timing out': 3,
  'cancelled as a job': 2,
  'cancelled by the client': 5,
};

const DECK = Object.entries(PERCENT).flatMap(([kind, share]) => Array<Kind>(share).fill(kind as Kind));

/** Makes the calls with these numbers, so many at once, and gives the kind of each that went wrong. */
export async function makeCalls(client: Client, from: number, to: number, atOnce: number): Promise<Kind[]> {
  const wrong: Kind[] = [];
  let next = from;
  async function work(): Promise<void> {
    for (let number = next++; number < to; number = next++) {
      // A stride with no factor in common with the deck's size deals every card, well mixed.
      const kind = DECK[(number * 37) % DECK.length] ?? 'succeeding';
      if (!(await TRIALS[kind](client, `w${number}`).catch(() => false))) wrong.push(kind);
    }
  }
  await Promise.all(Array.from({ length: atOnce }, work));
  return wrong;
}
