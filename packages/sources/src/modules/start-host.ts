import { COMPILER_SCRIPT, HOST_SCRIPT } from '../child-scripts.js';
import type { ModulePlan } from './options.js';
import { FunctionHost } from './supervisor/host.js';
import { ChildLink } from './supervisor/link.js';

/** A module as the compiler left it: what a host loads, as JSON text, and the files that it came from. */
export interface Build {
  readonly build: string;
  readonly files: readonly string[];
}

/** Reads a module with the compiler. It throws a `SetupError` if that cannot be done. */
export async function compile(options: ModulePlan, signal: AbortSignal): Promise<Build> {
  const { file, name } = options;
  const link = new ChildLink([COMPILER_SCRIPT, file], options.launch);
  const { inputs, ...compiled } = (await link.expect('compiled', `Compiling ${file}`, signal)).module;
  return { build: JSON.stringify({ ...compiled, file, name }), files: inputs };
}

/** Loads a built module in a new process. It throws a `SetupError` if that cannot be done. */
export async function startHost(build: string, options: ModulePlan, signal: AbortSignal): Promise<FunctionHost> {
  const link = new ChildLink([HOST_SCRIPT], options.launch);
  link.send({ type: 'load', ...JSON.parse(build) });
  const { catalog, validates } = await link.expect('loaded', `Loading ${options.file}`, signal);
  const host = new FunctionHost(link, { catalog, validates });
  // Its last words may be about any caller's work, so they go to the operator alone.
  void host.gone.then(
    (loss) => loss && options.onWarning?.(`The process of "${options.name}" ${loss}.\n${link.tail}`.trim()),
  );
  return host;
}
