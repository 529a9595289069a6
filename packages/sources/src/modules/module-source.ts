import { realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Call, type Catalog, type Failure, type Fault, isSameJson, setupError } from '@verbport/schema-core';
import { type CacheEntry, holds } from '../cache/entry-file.js';
import { cacheSlot } from '../cache/slot.js';
import { checkGaps, isServable } from '../gaps.js';
import type { OpenSource } from '../open-source.js';
import type { Result, Task } from './messages.js';
import type { ModulePlan } from './options.js';
import { compile, startHost } from './start-host.js';
import type { FunctionHost } from './supervisor/host.js';
import { Hosts } from './supervisor/hosts.js';
import { HostsByWrap } from './supervisor/hosts-by-wrap.js';
import { runTask, type TaskRun } from './supervisor/run-task.js';

const CALL_SECONDS = 3600;
const CHECK_SECONDS = 20;
const OTHER_FOLDER: Failure = {
  status: 'refused',
  code: 'denied',
  message: 'Functions share one process, which stays in the folder of their source. Leave "cwd" out.',
};

/** Serves a module's functions from a child process. With a cached catalog, that starts at the first call. */
export async function moduleSource(given: ModulePlan): Promise<OpenSource> {
  const options = { ...given, file: locate(given.file) };
  const { file, name, cwd, env, launch, maxRunning, timeoutSeconds = CALL_SECONDS } = options;
  const subject = { file, name, cwd, env };
  const closing = new AbortController();
  const cached = options.refresh ? undefined : cacheSlot(subject, options).load();
  // A module has few verbs. Reading them all now means that it never needs the cache file again.
  let entry: CacheEntry | undefined =
    cached && isServable(cached, options) ? JSON.parse(JSON.stringify(cached)) : undefined;

  // Files may have been edited since the last host started, and its build must match them.
  async function start(wrap = launch.wrap, signal = closing.signal): Promise<FunctionHost> {
    signal.throwIfAborted();
    const slot = cacheSlot(subject, options);
    const known = entry?.module && holds(entry) && { ...entry.module, files: entry.stamps.map(([path]) => path) };
    const { build, files } = known || (await compile(options, signal));
    const host = await startHost(build, { ...options, launch: { ...launch, wrap } }, signal);
    const { catalog, validates } = host.loaded;
    if (known && isSameJson(catalog, entry?.catalog)) return host;
    try {
      assertNotEmpty(catalog, file);
      const saved = slot.save({ adapter: 'module', catalog, files, module: { validates, build } });
      if (!entry) checkGaps(saved, options);
      entry = saved;
      return host;
    } catch (error) {
      await host.end();
      throw error;
    }
  }

  const first = entry ? undefined : await start(launch.wrap, options.signal);
  const { catalog, module } = entry as CacheEntry;
  const hostsByWrap = new HostsByWrap(new Hosts(start, first), (wrap) => new Hosts(() => start(wrap)));

  function run(type: Task['type'], call: Call, limits: Pick<TaskRun, 'context' | 'timeoutSeconds'>): Promise<Result> {
    const { verb, input, stdin } = call;
    const objection = (host: FunctionHost): Failure | undefined => findDrift(verb.path, catalog, host.loaded.catalog);
    const task = { type, path: verb.path, input, stdin };
    return hostsByWrap.use(call.wrap, (hosts) => runTask(hosts, { ...limits, task, objection }));
  }

  async function validate(call: Call): Promise<readonly Fault[]> {
    const context = { signal: new AbortController().signal, write: () => {}, progress: () => {} };
    return faultsOf(await run('validate', call, { context, timeoutSeconds: Math.min(timeoutSeconds, CHECK_SECONDS) }));
  }

  return {
    catalog,
    adapter: 'module',
    cwd,
    launch,
    timeoutSeconds,
    maxRunning,
    ...(module?.validates && { validate }),
    execute: async (call, context) =>
      (call.cwd ?? cwd) === cwd ? (await run('execute', call, { context, timeoutSeconds })).outcome : OTHER_FOLDER,
    close: async () => {
      closing.abort(new Error('The server is shutting down.'));
      await hostsByWrap.close();
    },
  };
}

function locate(file: string): string {
  if (statSync(file, { throwIfNoEntry: false })?.isFile()) return realpathSync(file);
  throw setupError('bad_module', `There is no module file at ${resolve(file)}. Check the path.`);
}

function assertNotEmpty({ verbs, gaps }: Catalog, file: string): void {
  if (verbs.length > 0 || gaps.some(({ skipped }) => !skipped)) return;
  const reasons = gaps.map(({ reason }) => ` ${reason}`).join('') || ' Export each one that you want to serve.';
  throw setupError('bad_module', `${file} exports no functions.${reasons}`);
}

// A refusal is no fault of the arguments: the call itself meets it again, and reports it under its own code.
function faultsOf({ outcome, faults = [] }: Result): readonly Fault[] {
  if (outcome.status === 'ok' || outcome.status === 'refused') return faults;
  return [{ message: `The module's own check of the arguments did not finish (${outcome.code}). Try again.` }];
}

/** The policy judged the verb that was advertised, so one that has since changed must not run. */
function findDrift(path: readonly string[], served: Catalog, loaded: Catalog): Failure | undefined {
  if (served === loaded || contractOf(path, served) === contractOf(path, loaded)) return undefined;
  const message = `"${path.join(' ')}" has changed since it was listed. Restart the server.`;
  return { status: 'refused', code: 'not_ready', message };
}

function contractOf(path: readonly string[], { verbs }: Catalog): string {
  const verb = verbs.find((each) => each.path.join(' ') === path.join(' '));
  // A default may be computed, and so differ at every load.
  return JSON.stringify([verb?.effect, verb?.parameters], (key, value) =>
    key === 'default' || key === 'help' ? undefined : value,
  );
}
