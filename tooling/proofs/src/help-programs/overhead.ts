import { fromHelp } from '@verbport/adapters-help';
import type { Run } from '@verbport/schema-core';

/** The seconds of a first discovery, and of the same help calls alone, two at a time. */
export interface Overhead {
  readonly calls: number;
  readonly discoverySeconds: number;
  readonly bareSeconds: number;
}

/** Times discovery between two runs of its bare help calls, so that a change in load falls on both sides. */
export async function measureOverhead(
  run: Run,
  start: (args: readonly string[]) => Promise<void>,
  name: string,
): Promise<Overhead> {
  const calls: (readonly string[])[] = [];
  const noting: Run = (args, options) => {
    calls.push(args);
    return run(args, options);
  };
  await fromHelp(noting, { name });
  const bare = async (): Promise<void> => {
    const queue = calls.values();
    const lane = async (): Promise<void> => {
      for (const args of queue) await start(args);
    };
    await Promise.all([lane(), lane()]);
  };
  const before = await seconds(bare);
  const discoverySeconds = await seconds(() => fromHelp(run, { name }));
  return { calls: calls.length, discoverySeconds, bareSeconds: (before + (await seconds(bare))) / 2 };
}

async function seconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}
