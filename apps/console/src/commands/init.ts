import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { messageOf, setupError } from '@verbport/schema-core';
import type { SourceDescription } from '@verbport/sources';
import {
  CONFIG_NAME,
  givenSettings,
  jsonOption,
  policyOptions,
  type SetupFlags,
  sourceOptions,
} from '../config/flags.js';
import { namedSources } from '../config/named-sources.js';
import { composeSetup } from '../config/setup.js';
import { type Proposal, proposeEffects } from '../init/propose.js';
import { starterConfig, starterRules } from '../init/starter-files.js';
import { openSession } from '../session.js';
import { count } from '../terminal/phrases.js';
import { isPersonPresent, print, printJson } from '../terminal/print.js';
import type { CommandDefinition, Invocation } from './definition.js';

const RULES_NAME = 'verbport.rules.md';
const NOT_FOR_INIT = ['--example', '--ignore-config', '--persona'];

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
  if (named.length === 0) throw setupError('usage', 'Name the program after "--", as in "verbport init -- git".');
  if (existsSync(file))
    throw setupError('file_exists', `${file} already exists. Edit it, or name another with --config.`);

  const { surface } = await openSession(composeSetup(flags, program));
  const proposals = proposeEffects(surface);
  const reads = [...(flags.read ?? []), ...(await review(proposals.read))];
  const sources = Object.fromEntries(named.map(([name, source]) => [name, seenFrom(folder, source, flags)]));
  const given = givenSettings(flags).flatMap(({ path, value }) => (path.length === 1 ? [[path[0], value]] : []));
  const settings = { deny: [], ...Object.fromEntries(given) };
  const rules = join(folder, RULES_NAME);
  const written = existsSync(rules) ? [] : [create(rules, starterRules(Object.keys(sources)))];
  const schema = schemaLink(folder);
  written.unshift(create(file, starterConfig({ schema, sources, proposals, reads, settings, rulesFile: RULES_NAME })));

  const proposedReads = proposals.read.map(({ id }) => id).filter((id) => !reads.includes(id));
  if (flags.json) printJson({ written, reads, proposedReads });
  else print(nextSteps(written, proposedReads.length, flags.config));
  return 0;
}

async function review(proposals: readonly Proposal[]): Promise<string[]> {
  if (proposals.length === 0 || !isPersonPresent()) return [];
  const { askWhich } = await import('../terminal/ask.js');
  const items = proposals.map(({ id, summary }) => ({ value: id, hint: summary }));
  const accepted = await askWhich('These seem to change nothing. Tick (space) those that you know to be reads.', items);
  if (accepted) return accepted;
  throw setupError('cancelled', 'The checklist was left, so nothing was written.');
}

// The command line's paths are relative to the present folder, and a config's to its own.
function seenFrom(folder: string, source: SourceDescription, { adapter, allowGaps }: SetupFlags): SourceDescription {
  const from = (path?: string): string | undefined => (path && relative(folder, resolve(path))) || undefined;
  const paths = { module: from(source.module), catalog: from(source.catalog), cwd: from('.') };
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

function nextSteps(written: readonly string[], proposed: number, config?: string): string {
  const flag = config === undefined ? '' : ` --config ${/\s/.test(config) ? `'${config}'` : config}`;
  return [
    `Wrote ${written.map((file) => relative('.', file)).join(' and ')}.`,
    ...(proposed > 0 ? [`It proposes ${count(proposed, 'read')} in comments. Uncomment those that you accept.`] : []),
    `Then check it with "verbport doctor${flag}", and connect a client with "verbport install <client>${flag}".`,
  ].join('\n');
}
