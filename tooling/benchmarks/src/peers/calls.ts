import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '@modelcontextprotocol/client';
import { projectFor, REPEATED_CALLS, type RepeatedCall, scratchFolder } from '@verbport/test-kit';
import { callTool } from '@verbport/test-kit/client';
import { type Findings, median, medianRatio, type Row, runDirectly, show, timed } from './measure.js';
import { fillCache, verbport, withServer } from './servers.js';

const GAP_MS = 2000;
const BLOCKS = 3;
const BLOCK_LENGTH = 3;
const BURSTS = 8;
const BURST_LENGTH = 10;

const TRIVIAL = `if (process.argv[2] === '--help') console.log('Usage: hello [options]\\n\\nOptions:\\n  --loud  Shout');
else console.log('hello');`;

interface Times {
  readonly served: number[];
  readonly direct: number[];
}

/** What a call costs beyond starting the program, where there is nothing to gain: back to back, and loading nothing. */
export async function measureTrivialCall(): Promise<Findings> {
  const command = [process.execPath, 'hello.js'];
  const server = await fillCache(verbport(scratchFolder({ 'hello.js': TRIVIAL }), command));
  const times: Times = { served: [], direct: [] };
  await withServer(server, async ({ client }) => {
    while (times.served.length < BURSTS) {
      // A burst's first call finds a spare. It is left out, so that the rest show the cost of a cold one.
      await execute(client, { command: 'hello' });
      times.served.push(await meanOfBurst(() => execute(client, { command: 'hello' })));
      await sleep(400);
      await runDirectly(command, server);
      times.direct.push(await meanOfBurst(() => runDirectly(command, server)));
    }
  });
  const ratio = medianRatio(times.served, times.direct);
  const result = `${show(ratio, 2)}x a direct start: ${compare(times, 1)}`;
  return {
    rows: [{ measure: 'A trivial program, back to back', result, target: 'at most 1.1x', isMet: ratio <= 1.1 }],
  };
}

/** Calls to published programs, 2 s apart, in blocks that alternate with direct starts of the same command. */
export async function measureRepeatedCalls(): Promise<Findings> {
  const rows: Row[] = [];
  const bars = [];
  for (const call of REPEATED_CALLS) {
    const times = await timeRepeated(call);
    const gain = medianRatio(times.direct, times.served);
    const result = `${show(gain, 1)}x faster: ${compare(times)}`;
    const target = call.isEsModule ? 2 : 3;
    rows.push({
      measure: `\`${call.bin} ${call.argv[0]}\`, 2 s apart`,
      result,
      target: `at least ${target}x`,
      isMet: gain >= target,
    });
    bars.push({ label: `${call.bin}, Verbport`, value: median(times.served), isOurs: true });
    bars.push({ label: 'directly', value: median(times.direct), isOurs: false });
  }
  return { rows, panels: [{ title: 'A repeated call, ms', bars }] };
}

async function timeRepeated(call: RepeatedCall): Promise<Times> {
  const { cwd, executable } = projectFor(call);
  const server = await fillCache(verbport(cwd, [executable]));
  const start = (): Promise<number> => timed(() => runDirectly([executable, ...call.argv], server));
  const times: Times = { served: [], direct: [] };
  await start();
  await withServer(server, async ({ client }) => {
    for (let block = 0; block < BLOCKS; block++) {
      await execute(client, call.input);
      for (let done = 0; done < BLOCK_LENGTH; done++) {
        await sleep(GAP_MS);
        times.served.push(await timed(() => execute(client, call.input)));
      }
      // Just as far apart, since a core that has been idle is slower. The next spare is ready by the first of them.
      for (let done = 0; done < BLOCK_LENGTH; done++) {
        await sleep(GAP_MS);
        times.direct.push(await start());
      }
    }
  });
  return times;
}

async function meanOfBurst(work: () => Promise<void>): Promise<number> {
  const total = await timed(async () => {
    for (let done = 0; done < BURST_LENGTH; done++) await work();
  });
  return total / BURST_LENGTH;
}

async function execute(client: Client, input: RepeatedCall['input']): Promise<void> {
  const { status, text } = await callTool(client, 'execute', input);
  if (status !== 'ok') throw new Error(`${input.command} failed:\n${text}`);
}

function compare({ served, direct }: Times, digits = 0): string {
  return `${show(median(served), digits)} ms against ${show(median(direct), digits)}`;
}
