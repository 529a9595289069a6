import { buildArgv, type Call, type CallContext, type Catalog, type Outcome, type Source } from '@verbport/schema-core';
import type { OptionsOf, programKeys } from './keys.js';
import type { Child } from './processes/child/child.js';
import { DEFAULT_TIMEOUT_SECONDS, runChild } from './processes/child/run-child.js';
import type { StreamOptions } from './processes/child/spawn.js';
import { launchFor, planLaunch } from './processes/launch/launch.js';
import type { LaunchOptions, ProgramOptions } from './processes/launch/options.js';
import { resolvePath } from './resolve-path.js';
import { startCold } from './warm/cold/cold-launch.js';
import { WarmStarts } from './warm/warm-starts.js';

/** Options of `programSource`. */
export interface ProgramSourceOptions extends ProgramOptions, Omit<OptionsOf<typeof programKeys>, 'command'> {}

/** A source whose calls each run the program once. It throws a `SetupError` if the program cannot be found. */
export function programSource(catalog: Catalog, options: ProgramSourceOptions & LaunchOptions): Source {
  const { command, leadingArgs, output, maxRunning, encoding, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = options;
  const launch = planLaunch(options);
  const warmStarts = options.warm === false ? undefined : new WarmStarts();

  async function execute(call: Call, context: CallContext): Promise<Outcome> {
    const argv = call.argv ?? argvOf(call, leadingArgs);
    if ('status' in argv) return argv;
    const base = launchFor(launch, call);
    const pool = warmStarts?.poolFor(base);
    // A child's streams are fixed when it starts, so a call that needs others cannot use one from the pool.
    const start = async (streams: StreamOptions): Promise<Child> =>
      (streams.stdin || streams.mergesOutput ? undefined : await pool?.take(argv)) ?? startCold(base, argv, streams);
    const successExitCodes = [...(options.successExitCodes ?? []), ...(call.successExitCodes ?? [])];
    const run = { start, stdin: call.stdin, timeoutSeconds, successExitCodes, encoding };
    const outcome = await runChild({ ...base, args: [...base.args, ...argv] }, context, run);
    pool?.callEnded(argv);
    return outcome;
  }

  const close = async (): Promise<void> => warmStarts?.close();
  const program = { command, leadingArgs, output };
  const roots = options.roots?.map((root) => resolvePath('.', root));
  return {
    catalog,
    program,
    launch,
    cwd: launch.cwd,
    roots,
    unlisted: options.unlisted,
    timeoutSeconds,
    maxRunning,
    execute,
    close,
  };
}

function argvOf(call: Call, leadingArgs: readonly string[] = []): readonly string[] | Outcome {
  const built = buildArgv(call.verb, call.input, leadingArgs);
  if (built.ok) return built.argv;
  return { status: 'refused', code: 'unsafe_value', message: built.faults.map((fault) => fault.message).join(' ') };
}
