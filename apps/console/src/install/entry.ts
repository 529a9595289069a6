import { resolve } from 'node:path';
import { setupError } from '@verbport/schema-core';
import { CONFIG_NAME, type SetupFlags, serveArguments } from '../config/flags.js';
import { namedSources } from '../config/named-sources.js';
import type { ServerEntry } from './change.js';
import type { ClientApp } from './client.js';
import type { PinnedConsole } from './launch.js';

/** The entry that serves what these flags and this program name, wherever the client starts it. */
export function buildEntry(
  client: ClientApp,
  launch: PinnedConsole,
  flags: SetupFlags,
  program: readonly string[],
  passedVariables: readonly string[],
): ServerEntry {
  const args = [launch.script, ...pinArguments(flags, program)];
  const literal = [launch.node, ...args, launch.path].filter((word) => word !== client.projectFolder);
  const variable = client.variable?.exec(literal.join('\n'))?.[0];
  if (variable) {
    const advice = 'Move that argument to a config file, or rename that folder.';
    throw setupError('unsafe_value', `${client.title} would replace "${variable}" with a variable's value. ${advice}`);
  }
  const referenced = client.passesVariables === 'referenced' ? passedVariables : [];
  return {
    ...(client.isTyped && { type: 'stdio' }),
    command: launch.node,
    args,
    env: { PATH: launch.path, ...Object.fromEntries(referenced.map((name) => [name, `\${${name}:-}`])) },
    ...(client.passesVariables === 'listed' && { env_vars: passedVariables }),
  };
}

/** A name as this client takes it, since it becomes part of every tool's name. */
export function entryName({ refusesUnderscore, reservedNames }: ClientApp, wanted: string): string {
  const unaccented = wanted.normalize('NFKD').replace(/\p{M}/gu, '');
  // Two underscores are what clients put between a server's name and a tool's.
  const name = unaccented.replace(refusesUnderscore ? /[^a-z0-9-]+/gi : /[^\w-]+|__+/g, '-');
  const trimmed = name.replace(/^[-_]+|[-_]+$/g, '') || 'verbport';
  return reservedNames?.includes(trimmed) ? `${trimmed}-cli` : trimmed;
}

function pinArguments(flags: SetupFlags, program: readonly string[]): string[] {
  const namesSource = namedSources(flags, program).length > 0;
  const file = flags.config ?? (namesSource || flags.example ? undefined : CONFIG_NAME);
  const args = serveArguments({ ...flags, config: file && resolve(file) }, program);
  // A config's paths are relative to itself, so its entry need not break when the present folder goes.
  if (!namesSource) args.splice(args.indexOf('--cwd'), 2);
  return args;
}
