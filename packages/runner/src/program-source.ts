import { buildArgv, type Call, type CallContext, type Catalog, type Outcome, type Source } from '@verbport/schema-core';
import { type Child, startChild } from './processes/child/child.js';
import { runChild } from './processes/child/run-child.js';
import { planLaunch } from './processes/launch/launch.js';
import type { ProgramOptions } from './processes/launch/options.js';
import { coldLaunch } from './warm/cold/cold-launch.js';
import { createPool } from './warm/index.js';

const AN_HOUR = 3600;

/** Options of `programSource`. */
export interface ProgramSourceOptions extends ProgramOptions {
  /** Put before each verb's own arguments. */
  readonly leadingArgs?: readonly string[];
  /** `json` declares that it prints JSON on stdout. */
  readonly output?: 'text' | 'json';
  /** Whether a Node program is loaded ahead of its calls. */
  readonly warm?: boolean;
  /** The most of its calls that may run at once. */
  readonly maxRunning?: number;
}

/** A source whose calls each run the program once. It throws a `SetupError` if the program cannot be found. */
export function programSource(catalog: Catalog, options: ProgramSourceOptions): Source {
  const { command, leadingArgs, output, maxRunning, successExitCodes, timeoutSeconds = AN_HOUR } = options;
  const base = planLaunch(options);
  const pool = createPool(base, options);

  async function execute(call: Call, { write, signal }: CallContext): Promise<Outcome> {
    const argv = call.argv ?? argvOf(call, leadingArgs);
    if ('status' in argv) return argv;
    const { stdin } = call;
    // A child's input is fixed when it starts, so a call that brings some cannot use one from the pool.
    const start = async (): Promise<Child> =>
      (stdin ? undefined : await pool?.take(argv)) ?? startChild(await coldLaunch(base, argv), { stdin });
    const launch = { ...base, args: [...base.args, ...argv] };
    const outcome = await runChild({ launch, start, write, signal, timeoutSeconds, successExitCodes });
    pool?.callEnded(argv);
    return outcome;
  }

  const close = async (): Promise<void> => pool?.close();
  return { catalog, program: { command, leadingArgs, output }, cwd: base.cwd, maxRunning, execute, close };
}

function argvOf(call: Call, leadingArgs: readonly string[] = []): readonly string[] | Outcome {
  const built = buildArgv(call.verb, call.input, leadingArgs);
  if (built.ok) return built.argv;
  const message = [...built.faults.map((fault) => fault.message), 'Nothing was run.'].join(' ');
  return { status: 'refused', code: 'unsafe_value', message };
}
