import { resolve } from 'node:path';
import { messageOf, setupError } from '@verbport/schema-core';
import { resolveSource } from '@verbport/sources';
import { CONFIG_NAME } from './flags.js';
import type { NamedSource } from './named-sources.js';
import { readConfig } from './read-config.js';

const WAY_OUT = 'To serve without the file, pass --ignore-config.';

/**
 * Refuses to serve a program without the policy that this folder's config gives it. A client hides a warning. Nor is
 * the file applied unasked: it can loosen the gate and name commands to run, and the folder may be a stranger's.
 */
export function refuseUnusedPolicy(named: readonly NamedSource[]): void {
  const file = resolve(CONFIG_NAME);
  const wanted = named.flatMap(namesOf);
  const twin = sourcesIn(file).find((source) => namesOf(source).some((name) => wanted.includes(name)));
  if (!twin) return;
  throw setupError(
    'unused_config',
    `${file} has a policy for "${twin[0]}", which would not be in force, since the command line names its own source.\n` +
      `To use the file, name no program or module. ${WAY_OUT}`,
  );
}

function sourcesIn(file: string): NamedSource[] {
  try {
    return Object.entries(readConfig(file).sources);
  } catch (error) {
    throw setupError(
      'bad_config',
      `${messageOf(error)}\nThat file may hold a policy for what you named. Correct it. ${WAY_OUT}`,
    );
  }
}

// One program may go by two names, or be reached by two paths.
function namesOf([name, source]: NamedSource): string[] {
  return [name, resolveSource(source).name];
}
