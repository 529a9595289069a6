import { existsSync } from 'node:fs';
import { type Identity, probeIdentity } from '@verbport/harness-floor';
import { createRun, launchBeside, launchFor, planLaunch, resolvePath } from '@verbport/runner';
import type { LaunchWrap, Source } from '@verbport/schema-core';
import { type Sandboxes, sandboxOf } from '../sandbox/open-sandboxes.js';
import { type Probe, type ProbeSettings, type Settings, tokenVariables } from './settings.js';

const DEFAULT_TIMEOUT_SECONDS = 10;

/** How to learn who is acting. */
export interface IdentityProbe {
  readonly isConfigured: boolean;
  readonly isRequired: boolean;
  /** Runs the probe anew, and never rejects. */
  readonly read: () => Promise<Identity>;
}

/** Turns the `identity` setting, a command or a function, into a probe. */
export function createIdentityProbe(
  settings: Settings,
  folder: string,
  sources: readonly Source[] | Promise<readonly Source[]>,
  sandboxes: () => Promise<Sandboxes>,
): IdentityProbe {
  const identity = typeof settings.identity === 'function' ? { probe: settings.identity } : settings.identity;
  return identity ? createProbe(identity) : probeOfPacks(sources, createProbe);

  function createProbe(identity: ProbeSettings): IdentityProbe {
    const { required = false, cwd, env, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = identity;
    const given = identity.probe ?? identity.command;
    const runCommand = async (command: readonly string[]): Promise<string> => {
      const source = findSource(await sources, command, folder, identity.source);
      const place = cwd === undefined ? undefined : resolvePath(folder, cwd);
      const [program = '', ...args] = command;
      const path = resolvePath(folder, program);
      const words = [/[/\\]/.test(program) && existsSync(path) ? path : program, ...args];
      // With another folder or other variables than the calls, it could report another profile than theirs.
      const launch = source?.launch
        ? launchBeside(
            launchFor(source.launch, { env, wrap: await readingWrap(source, await sandboxes()) }),
            words,
            place,
          )
        : planLaunch({ command: words, cwd: place ?? folder, env, withholdEnv: tokenVariables(settings) });
      const { outcome, stdout, stderr } = await createRun({ command, launch, timeoutSeconds })([]);
      if (outcome.status !== 'ok') throw new Error(`${outcome.message} ${stderr}`.trim());
      return stdout;
    };
    const probe: Probe = typeof given === 'function' ? given : () => runCommand(given);
    return {
      isConfigured: true,
      isRequired: required,
      read: oneAtATime(() => probeIdentity(probe, { timeoutSeconds })),
    };
  }
}

// Without the setting, the sources' packs may say how to ask. It does not wait for sources that are still being read.
function probeOfPacks(
  sources: readonly Source[] | Promise<readonly Source[]>,
  createProbe: (identity: ProbeSettings) => IdentityProbe,
): IdentityProbe {
  let probes: { readonly name: string; readonly probe: IdentityProbe }[] = [];
  const findProbes = (arrived: readonly Source[]): void => {
    probes = arrived.flatMap(({ catalog: { name }, program, pack }) => {
      const command = program &&
        pack?.identityArgs && [...program.command, ...(program.leadingArgs ?? []), ...pack.identityArgs];
      return command ? [{ name, probe: createProbe({ command, source: name }) }] : [];
    });
  };
  if ('then' in sources) sources.then(findProbes, () => {});
  else findProbes(sources);
  const labelOfAll = async (): Promise<string> => {
    const labels = probes.map(
      async ({ name, probe }) => `${name}: ${(await probe.read()).active_profile ?? 'unknown'}`,
    );
    return (await Promise.all(labels)).join(', ');
  };
  return {
    get isConfigured(): boolean {
      return probes.length > 0;
    },
    isRequired: false,
    read: () => (probes.length > 1 ? probeIdentity(labelOfAll) : (probes[0]?.probe.read() ?? probeIdentity())),
  };
}

// A call can change the files that the probe reads and runs, so it is held as a declared read of its source is.
async function readingWrap({ catalog }: Source, sandboxes: Sandboxes): Promise<LaunchWrap | undefined> {
  const sandbox = sandboxOf(sandboxes, catalog.name);
  if (!sandbox) return undefined;
  const { wrapOf } = await import('@verbport/runner/sandbox');
  return wrapOf(sandbox.confine('read-only', { network: sandbox.settings.network !== false }));
}

/** The source that is named, or else the one whose command the probe's starts with. */
function findSource(
  sources: readonly Source[],
  command: readonly string[],
  folder: string,
  name?: string,
): Source | undefined {
  const isSame = (word: string, index: number): boolean =>
    word === command[index] || (index === 0 && resolvePath(folder, word) === resolvePath(folder, command[0] ?? ''));
  return sources.find(({ catalog, program }) =>
    name === undefined ? program?.command.every(isSame) : catalog.name === name,
  );
}

// Whoever asks during a run shares the next one: a burst starts two probes, and no answer is older than its question.
function oneAtATime(read: () => Promise<Identity>): () => Promise<Identity> {
  let last: Promise<unknown> = Promise.resolve();
  let next: Promise<Identity> | undefined;
  return () => {
    next ??= last.then(() => {
      next = undefined;
      return read();
    });
    last = next;
    return next;
  };
}
