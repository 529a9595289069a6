import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { messageOf, setupError } from '@verbport/schema-core';
import { resolveSource, type SourceDescription } from '@verbport/sources';
import {
  CONFIG_NAME,
  givenSettings,
  jsonOption,
  policyOptions,
  type SetupFlags,
  sourceOptions,
} from '../config/flags.js';
import { type NamedSource, namedSources } from '../config/named-sources.js';
import { composeSetup } from '../config/setup.js';
import { offeredTasks } from '../init/offered-tasks.js';
import { type Proposals, proposeEffects } from '../init/propose.js';
import { offerChecklist } from '../init/questions.js';
import { offeredReads, type Starter, starterConfig, starterRules } from '../init/starter-files.js';
import { summarise } from '../init/summary.js';
import { openSession } from '../session.js';
import { inert } from '../terminal/colour.js';
import { print, printJson } from '../terminal/print.js';
import type { CommandDefinition, Invocation } from './definition.js';

const RULES_NAME = 'verbport.rules.md';
const NOT_FOR_INIT = ['--example', '--follow', '--ignore-config', '--persona'];
const ASK_FOR_THE_REST = 'And ask a person before any verb with no declared effect';

/** Writes a first config. It overwrites nothing. */
export const command: CommandDefinition<SetupFlags> = {
  summary: 'Write a short config and a rules file for a program, with effects for you to review',
  options: [jsonOption(), ...sourceOptions(), ...policyOptions()].filter(
    ({ long }) => !NOT_FOR_INIT.includes(long ?? ''),
  ),
  examples: ['init -- git', 'init --name shop -- node cli.js', 'init --module robot.ts'],
  run: init,
};

async function init({ flags, program }: Invocation<SetupFlags>): Promise<number> {
  const file = resolve(flags.config ?? CONFIG_NAME);
  const folder = dirname(file);
  const named = namedSources(flags, program);
  if (existsSync(file))
    throw setupError('file_exists', `${file} already exists. Edit it, or name another with --config.`);

  const tasks = offeredTasks(named);
  const taskItems = tasks.map(([name, source]) => ({ value: name, hint: `the tasks of ${source.tasks}` }));
  const ticked = await offerChecklist("Tick (space) the project's tasks that should be served too.", taskItems);
  const accepted = tasks.filter(([name]) => ticked.includes(name));
  if (named.length + accepted.length === 0) {
    const orTasks = tasks[0] ? ` For this project's tasks, run "verbport init --tasks ${tasks[0][1].tasks}".` : '';
    throw setupError('usage', `Name the program after "--", as in "verbport init -- git".${orTasks}`);
  }

  const config = { version: 1, guard: true, sources: Object.fromEntries(accepted) } as const;
  const setup = composeSetup(flags, program, { file: resolve(CONFIG_NAME), config });
  const { surface, sources } = await openSession(setup);
  const proposals = proposeEffects(surface);
  const { reads, asksUndeclared } = await review(proposals);
  const given = givenSettings(flags).flatMap(({ path, value }) => (path.length === 1 ? [[path[0], value]] : []));
  const inConfig = (list: readonly NamedSource[]): Starter['sources'] =>
    Object.fromEntries(list.map(([name, source]) => [name, seenFrom(folder, source, flags)]));
  const starter: Starter = {
    schema: schemaLink(folder),
    sources: inConfig([...named, ...accepted]),
    offeredSources: inConfig(tasks.filter((source) => !accepted.includes(source))),
    packs: [...new Set(sources.flatMap(({ pack }) => pack?.name ?? []))],
    proposals,
    reads: [...(flags.read ?? []), ...reads],
    offersAsking: proposals.undeclared > reads.length && !asksUndeclared,
    settings: { deny: [], ...Object.fromEntries(given), undeclared: asksUndeclared ? 'ask' : undefined },
    rulesFile: RULES_NAME,
  };
  const rules = join(folder, RULES_NAME);
  const written = existsSync(rules) ? [] : [create(rules, starterRules(Object.keys(starter.sources)))];
  written.unshift(create(file, starterConfig(starter)));

  const proposedReads = offeredReads(starter).map(({ id }) => id);
  if (flags.json) printJson({ written, reads: starter.reads, proposedReads });
  else print(inert(summarise(starter, written, flags.config)));
  return 0;
}

// One checklist holds the likely reads, and what becomes of all the other verbs.
async function review({ read, undeclared }: Proposals): Promise<{ reads: string[]; asksUndeclared: boolean }> {
  const ticked = await offerChecklist('Tick (space) the verbs that you know to be reads.', [
    ...read.map(({ id, summary }) => ({ value: id, hint: summary })),
    ...(undeclared > 0 ? [{ value: ASK_FOR_THE_REST, hint: '"undeclared": "ask"' }] : []),
  ]);
  return { reads: ticked.filter((id) => id !== ASK_FOR_THE_REST), asksUndeclared: ticked.includes(ASK_FOR_THE_REST) };
}

// The command line's paths are relative to the present folder, and a config's to its own.
function seenFrom(folder: string, source: SourceDescription, { adapter, allowGaps }: SetupFlags): SourceDescription {
  const from = (path?: string): string | undefined => (path && relative(folder, path)) || undefined;
  const { module, tasks, catalog, cwd } = resolveSource(source);
  const paths = { module: from(module), tasks: from(tasks), catalog: from(catalog), cwd: from(cwd) };
  return { command: source.command, ...paths, adapter: source.command && adapter, allowGaps };
}

// A relative link also holds in a teammate's checkout.
function schemaLink(folder: string): string {
  const url = new URL('../config.schema.json', import.meta.url);
  const installed = join('node_modules', 'verbport', 'config.schema.json');
  const path = existsSync(join(folder, installed)) ? installed : relative(folder, fileURLToPath(url));
  return path.startsWith('..') || isAbsolute(path) ? url.href : `./${path.replaceAll('\\', '/')}`;
}

function create(file: string, text: string): string {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: 'wx' });
    return file;
  } catch (error) {
    throw setupError('unwritable_file', `Cannot write ${file} (${messageOf(error)}). Name another with --config.`);
  }
}
