import type { Run } from '@verbport/schema-core';

/**
 * Seals each probe that asks for a scratch folder. Such a probe goes to a command that may take a help flag as an
 * order, and a scratch folder alone would leave it the home folder and the network.
 *
 * A program behind `ssh` or `docker` cannot run sealed at all. That shows when an earlier request, which brought help,
 * brings none once it is sealed. Then `onUnsealed` is told, and `open` runs these probes too.
 */
export function sealingScratchProbes(open: Run, sealed: Run, onUnsealed: () => void): Run {
  const earlier: { request: Parameters<Run>; answer: ReturnType<Run> }[] = [];
  let sealWorks: Promise<boolean> | undefined;

  async function trySeal(): Promise<boolean> {
    const { printsHelp } = await import('@verbport/adapters-help');
    for (const { request, answer } of earlier) {
      if (!printsHelp(await answer)) continue;
      if (printsHelp(await sealed(...request))) return true;
      onUnsealed();
      return false;
    }
    return true;
  }

  return async (args, options) => {
    if (options?.cwd === undefined) {
      const answer = open(args, options);
      // A request that carries a preload cannot be repeated: the folder that the preload writes to is gone.
      if (!sealWorks && !options?.env?.VERBPORT_CAPTURE) earlier.push({ request: [args, options], answer });
      return answer;
    }
    sealWorks ??= trySeal();
    return ((await sealWorks) ? sealed : open)(args, options);
  };
}
