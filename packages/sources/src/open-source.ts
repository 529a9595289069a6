import { planLaunch } from '@verbport/runner';
import { isSetupError, oneLine, type Source, setupError, unreadCatalog } from '@verbport/schema-core';
import { cacheFolder } from './cache/folder.js';
import { type ResolvedSource, resolveSource, type SourceDescription, sourceSchema } from './description.js';
import type { OpenOptions } from './open-options.js';
import { openProgram, type ProgramPlan } from './open-program.js';
import { shippedPackFor } from './pack/choose-pack.js';
import { withPack } from './pack/with-pack.js';
import { blamingSandbox, sandboxingOf, sealedWrap, sealFor } from './sandboxing.js';
import { taskRunner } from './tasks/task-runner.js';
import { readVariables } from './variables.js';

/** A source that is ready to be called. */
export interface OpenSource extends Source {
  /** What its catalog was read with. It is `none` for an optional source that could not be read. */
  readonly adapter: string;
}

/** Reads a program, a module or a project's tasks, or takes its catalog from the cache. It rejects with a `SetupError`. */
export async function openSource(description: SourceDescription, given: OpenOptions = {}): Promise<OpenSource> {
  checkDescription(description);
  const resolved = resolveSource(description, given.folder);
  const options = { onWarning: console.error, ...given, cacheFolder: given.cacheFolder ?? cacheFolder() };
  try {
    return { ...(await open(resolved, options)), description: resolved.description && oneLine(resolved.description) };
  } catch (error) {
    if (!resolved.optional || !isSetupError(error) || error.code === 'no_sandbox' || options.signal?.aborted)
      throw error;
    options.onWarning?.(`The optional source "${resolved.name}" is not served. ${error.message}`);
    return unreadSource(resolved.name, error.message);
  }
}

async function open(source: ResolvedSource, options: OpenOptions): Promise<OpenSource> {
  const { name, command = [], tasks, cwd, pack: packName = options.guard && shippedPackFor(command) } = source;
  const pack = packName ? (await import('./pack/read-pack.js')).readPack(packName, name, command) : undefined;
  const variables = readVariables(source, options.withholdEnv);
  const env = { ...pack?.env, ...variables.env };
  // A module or a folder of scripts has no one program. Its launch names Node, and serves only for its folder and variables.
  const keys = { command: source.command ?? [process.execPath], ...(tasks && taskRunner(tasks, cwd)), env };
  const settled = { ...source, ...options, ...keys };
  const launch = planLaunch(settled);
  const seal = await sealFor(source, options, env);
  const plan = { ...settled, seal, launch: seal ? { ...launch, wrap: sealedWrap(seal) } : launch };
  const opened = await openByKind(plan).catch((error: unknown) => {
    throw seal ? blamingSandbox(error) : error;
  });
  const { roots, unlisted } = source;
  const own = { secrets: variables.secrets, roots, unlisted, sandbox: sandboxingOf(source, options) };
  return { ...(pack ? withPack(opened, pack) : opened), ...own };
}

async function openByKind(plan: ProgramPlan): Promise<OpenSource> {
  const { module, tasks } = plan;
  if (module) return (await import('./modules/module-source.js')).moduleSource({ ...plan, file: module });
  return tasks ? (await import('./tasks/open-tasks.js')).openTasks(tasks, plan) : openProgram(plan);
}

function unreadSource(name: string, message: string): OpenSource {
  return {
    adapter: 'none',
    catalog: unreadCatalog(name, message),
    program: { command: [name] },
    execute: async () => ({ status: 'refused', code: 'not_ready', message }),
  };
}

// A JavaScript caller has no type check, and a misspelt `inheritEnv` would be ignored in silence.
function checkDescription({ name: _name, ...keys }: SourceDescription): void {
  const issues = sourceSchema.safeParse(keys, { jitless: true }).error?.issues ?? [];
  const lines = issues.map(({ path, message }) => `  ${path.length > 0 ? `${path.join('.')}: ` : ''}${message}`);
  if (lines.length > 0) throw setupError('bad_source', ['The source has mistakes:', ...lines].join('\n'));
}
