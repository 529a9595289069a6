import type { OwnProgram, SelfOptions } from './self/options.js';
import type { Output } from './stdio/line-transport.js';

export type { SelfOptions } from './self/options.js';

/**
 * Serves this very program over MCP, then ends the process: with 0 when its client leaves, with 2 after a bad set-up.
 * Each call starts the same script again. Nothing else is loaded until this runs.
 */
export async function serveSelf(catalog: OwnProgram | Promise<OwnProgram>, options: SelfOptions = {}): Promise<never> {
  // The catalog may fail while the server is still loading, and is reported once it has.
  Promise.resolve(catalog).catch(() => {});
  const output = claimStdout();
  const { runSelf } = await import('./self/run-self.js');
  return runSelf(catalog, options, output);
}

// Whatever else the author's program prints goes to stderr from here on: only protocol may go to stdout.
function claimStdout(): Output {
  const { stdout, stderr } = process;
  const output = { write: stdout.write.bind(stdout), on: stdout.on.bind(stdout) };
  stdout.write = stderr.write.bind(stderr);
  return output;
}
