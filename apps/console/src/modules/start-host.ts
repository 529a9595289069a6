import { COMPILER_SCRIPT, HOST_SCRIPT } from '../function-scripts.js';
import type { Build } from './cache/entry.js';
import { takeFingerprints } from './cache/fingerprints.js';
import type { ModuleOptions } from './options.js';
import { Host } from './supervisor/host.js';
import { Link } from './supervisor/link.js';

/** Reads a module with the compiler. It throws a `SetupError` if that cannot be done. */
export async function compile(options: ModuleOptions, signal: AbortSignal): Promise<Build> {
  const { file, name } = options;
  const startedAt = Date.now();
  const link = new Link([COMPILER_SCRIPT, file], options);
  const { inputs, ...compiled } = (await link.expect('compiled', `Compiling ${file}`, signal)).module;
  return { fingerprints: takeFingerprints(inputs, startedAt), load: () => ({ ...compiled, file, name }) };
}

/** Loads a built module in a new process. It throws a `SetupError` if that cannot be done. */
export async function startHost(build: Build, options: ModuleOptions, signal: AbortSignal): Promise<Host> {
  const link = new Link([HOST_SCRIPT], options);
  link.send({ type: 'load', ...build.load() });
  const { catalog, validates } = await link.expect('loaded', `Loading ${options.file}`, signal);
  const host = new Host(link, { catalog, validates });
  // Its last words may be about any caller's work, so they go to the operator alone.
  void host.gone.then(
    (loss) => loss && options.onWarning?.(`The process of "${options.name}" ${loss}.\n${link.tail}`.trim()),
  );
  return host;
}
