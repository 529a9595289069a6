import { join } from 'node:path';
import { createRun, launchBeside, programSource } from '@verbport/runner';
import {
  type Call,
  type CallContext,
  type Catalog,
  type Gap,
  messageOf,
  type Outcome,
  type Source,
  unreadCatalog,
} from '@verbport/schema-core';
import { followCatalog } from '../cache/follow-catalog.js';
import type { FreshCatalog } from '../cache/slot.js';
import type { ProgramPlan } from '../open-program.js';
import type { OpenSource } from '../open-source.js';
import { listJustRecipes } from './just-recipes.js';
import { listMakeTargets } from './make-targets.js';
import { listPackageScripts } from './package-scripts.js';
import { listScriptFiles } from './script-files.js';
import { defaultVerb, type TaskList } from './task-list.js';
import { taskKindOf } from './task-runner.js';

// A name is a word of the command line and of a selector, so it cannot be a flag, a wildcard or several words.
const UNFIT_NAME = /^-|[\s*]/;

/** Serves each task of a file or a folder as a verb. Listing them runs none. */
export async function openTasks(path: string, plan: ProgramPlan): Promise<OpenSource> {
  const kind = taskKindOf(path);

  async function list(): Promise<TaskList> {
    if (kind === 'scripts') return listScriptFiles(path);
    if (kind === 'make') return listMakeTargets(path, plan.cwd);
    return kind === 'just' ? listJustRecipes(path, createRun(plan)) : listPackageScripts(path, plan.command[0] ?? '');
  }

  async function read(): Promise<FreshCatalog> {
    const tasks = await list();
    const { verbs, gaps = [], files } = tasks;
    if (verbs.length === 0) return { adapter: 'tasks', catalog: unreadCatalog(plan.name, noTasks(path, gaps)), files };
    const unfit = verbs.filter((verb) => verb.path.some((word) => UNFIT_NAME.test(word)));
    const reason = 'Its name starts with a dash, or holds a space or a *. Rename it.';
    const catalog: Catalog = {
      version: 1,
      name: plan.name,
      verbs: [...verbs.filter((verb) => !unfit.includes(verb)), ...defaultVerb(tasks)],
      gaps: [...gaps, ...unfit.map((verb) => ({ path: verb.path, reason }))],
    };
    return { adapter: 'tasks', catalog, files };
  }

  const followed = await followCatalog({ subject: [plan.name, path, plan.cwd, plan.command], read }, plan);
  const source = programSource(followed.catalog, { ...plan, warm: false });
  return { ...(kind === 'scripts' ? asScripts(source, path, plan) : source), ...followed };
}

function noTasks(path: string, gaps: readonly Gap[]): string {
  return [`No task was found in ${path}.`, ...gaps.map(({ reason }) => reason)].join(' ');
}

function asScripts(source: Source, folder: string, plan: ProgramPlan): Source {
  async function execute(call: Call, context: CallContext): Promise<Outcome> {
    const { path, aliases } = call.verb;
    try {
      const launch = launchBeside(plan.launch, [join(folder, aliases?.[0] ?? path[0] ?? '')]);
      const argv = ((call.input.args ?? []) as string[]).map(String);
      return await programSource(source.catalog, { ...plan, launch, warm: false }).execute({ ...call, argv }, context);
    } catch (error) {
      return { status: 'refused', code: 'spawn_failed', message: messageOf(error) };
    }
  }
  return { ...source, program: { command: [plan.name], output: plan.output, isFolder: true }, execute };
}
