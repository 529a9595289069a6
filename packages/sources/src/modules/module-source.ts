import { realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Call, type Catalog, type Failure, type Fault, setupError } from '@verbport/schema-core';
import { type CacheEntry, holds } from '../cache/entry-file.js';
import { cacheSlot } from '../cache/slot.js';
import { warnOfGaps } from '../gaps.js';
import type { OpenSource } from '../open-source.js';
import type { Result, Task } from './messages.js';
import type { ModuleOptions } from './options.js';
import { compile, startHost } from './start-host.js';
import type { Host } from './supervisor/host.js';
import { Hosts } from './supervisor/hosts.js';
import { runTask, type TaskRun } from './supervisor/run-task.js';

const CALL_SECONDS = 3600;
const CHECK_SECONDS = 20;

/** Serves a module's functions from a child process. With a cached catalog, that starts at the first call. */
export async function moduleSource(given: ModuleOptions): Promise<OpenSource> {
  const options = { ...given, cwd: resolve(given.cwd ?? ''), file: locate(given.file) };
  const { file, name, cwd, env, maxRunning, timeoutSeconds = CALL_SECONDS } = options;
  const subject = { file, name, cwd, env };
  const closing = new AbortController();
  let entry = options.refresh ? undefined : cacheSlot(subject, options).load();

  // Files may have been edited since the last host started, and its build must match them.
  async function start(signal = closing.signal): Promise<Host> {
    signal.throwIfAborted();
    const slot = cacheSlot(subject, options);
    const known = entry?.module && holds(entry) && { ...entry.module, files: entry.stamps.map(([path]) => path) };
    const { build, files } = known || (await compile(options, signal));
    const host = await startHost(build, options, signal);
    const { catalog, validates } = host.loaded;
    if (catalog.verbs.length + catalog.gaps.length === 0) {
      await host.end();
      throw setupError('bad_module', `${file} exports no functions. Export each one that you want to serve.`);
    }
    if (known && isDeepStrictEqual(catalog, entry?.catalog)) return host;
    entry = slot.save({ adapter: 'module', catalog, files, module: { validates, build } });
    warnOfGaps(entry, options);
    return host;
  }

  // A module has few verbs. Reading them all now means that it never needs the cache file again.
  if (entry) entry = { ...entry, catalog: JSON.parse(JSON.stringify(entry.catalog)), isSound: undefined };
  const hosts = new Hosts(start, entry ? undefined : await start(options.signal));
  const { catalog, module } = entry as CacheEntry;

  function run(type: Task['type'], call: Call, limits: Pick<TaskRun, 'context' | 'timeoutSeconds'>): Promise<Result> {
    const { verb, input, stdin } = call;
    const objection = (host: Host): Failure | undefined => findDrift(verb.path, catalog, host.loaded.catalog);
    return runTask(hosts, { ...limits, task: { type, path: verb.path, input, stdin }, objection });
  }

  async function validate(call: Call): Promise<readonly Fault[]> {
    const context = { signal: new AbortController().signal, write: () => {}, progress: () => {} };
    return faultsOf(await run('validate', call, { context, timeoutSeconds: Math.min(timeoutSeconds, CHECK_SECONDS) }));
  }

  return {
    catalog,
    adapter: 'module',
    cwd,
    maxRunning,
    ...(module?.validates && { validate }),
    execute: async (call, context) => (await run('execute', call, { context, timeoutSeconds })).outcome,
    close: () => {
      closing.abort(new Error('The server is shutting down.'));
      return hosts.close();
    },
  };
}

function locate(file: string): string {
  if (statSync(file, { throwIfNoEntry: false })?.isFile()) return realpathSync(file);
  throw setupError('bad_module', `There is no module file at ${resolve(file)}. Check the path.`);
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
