import { type Context, createContext, Script } from 'node:vm';

const LIMIT_MS = 200;
const MAX_TRIES = 5;

let prepared: { readonly context: Context; readonly script: Script } | undefined;

/**
 * Runs synchronous work, and gives `undefined` if it has to stop it. A caller's value can make a regular expression
 * backtrack for hours, and only the timeout of a `vm` script can interrupt that.
 */
export function withTimeLimit<Result>(work: () => Result): Result | undefined {
  prepared ??= { context: createContext(), script: new Script('work()') };
  const { context, script } = prepared;
  const start = process.cpuUsage();
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    try {
      context.work = work;
      return script.runInContext(context, { timeout: LIMIT_MS });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    } finally {
      context.work = undefined;
    }
    // The timeout is in wall-clock time, so on a busy machine it may pass before the match has had any CPU.
    const { user, system } = process.cpuUsage(start);
    if ((user + system) / 1000 > LIMIT_MS / 2) break;
  }
  return undefined;
}
