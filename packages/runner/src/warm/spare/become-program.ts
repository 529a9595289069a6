import { realpathSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { blockOutput } from '../cold/block-output.js';
import type { Briefing } from '../protocol.js';
import { releaseWarnings } from './warnings.js';

const BOOT_SECONDS = process.uptime();

/** Takes on the folder and the environment of a cold start, and gives the real path of the entry file. */
export function enterFolder({ cwd, env }: Briefing): string {
  process.chdir(cwd);
  for (const [name, value] of Object.entries(env)) {
    if (value === null) delete process.env[name];
    else process.env[name] = value;
  }
  return realpathSync.native(process.argv[1] ?? '');
}

/** Makes this process look as if it had just been started with these arguments. */
export function becomeProgram(argv: readonly string[]): void {
  // The last argument is a placeholder. The array itself stays, since linked modules may hold it.
  process.argv.pop();
  for (const argument of argv) process.argv.push(argument);

  const { uptime: sinceStart } = process;
  const waited = sinceStart() - BOOT_SECONDS;
  process.uptime = function uptime(): number {
    return sinceStart() - waited;
  };
  syncBuiltinESMExports();
  blockOutput();
  releaseWarnings();
}
