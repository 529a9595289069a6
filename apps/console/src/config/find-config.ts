import { existsSync } from 'node:fs';
import { delimiter, dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { resolvePath } from '@verbport/runner';
import { setupError } from '@verbport/schema-core';
import { warn } from '../terminal/print.js';
import { CONFIG_NAME, type SetupFlags } from './flags.js';

// What other tools accept for a config, and what Notepad makes of one.
const JSON_ENDINGS = ['jsonc', 'json5', 'json.txt'];
const OTHER_ENDINGS = ['yaml', 'yml', 'toml', 'js', 'mjs', 'cjs', 'ts'];

/** The config that applies, if one does. A config in the folder that does not apply is warned of. */
export function findConfig(flags: SetupFlags, hasNamedSource: boolean): string | undefined {
  if (flags.example) return exampleConfig();
  if (flags.config !== undefined) return resolvePath('.', flags.config);
  if (flags.ignoreConfig) {
    if (hasNamedSource) return undefined;
    throw setupError('usage', '--ignore-config needs a program after "--", or --module or --tasks.');
  }
  const file = resolve(CONFIG_NAME);
  const misnamed = describeMisnamed();
  if (!hasNamedSource && !existsSync(file)) {
    const usage = 'Name a program after "--", as in "verbport serve -- git", or pass --config, --module or --example.';
    throw setupError('no_source', `No source was named, and there is no ${file}.\n${misnamed.join('\n') || usage}`);
  }
  for (const message of misnamed) warn(message);
  if (overlooksConfig(flags, hasNamedSource)) {
    warn(`${CONFIG_NAME} and its policy are not in force, since the command line names a source. See --config.`);
  }
  return hasNamedSource ? undefined : file;
}

/** Whether the folder has a config that is not in force, because the command line names a source of its own. */
export function overlooksConfig({ example, config, ignoreConfig }: SetupFlags, hasNamedSource: boolean): boolean {
  return hasNamedSource && !example && config === undefined && !ignoreConfig && existsSync(CONFIG_NAME);
}

function describeMisnamed(): string[] {
  const present = (endings: readonly string[]): string[] =>
    endings.map((ending) => `verbport.config.${ending}`).filter((name) => existsSync(name));
  return [
    ...present(JSON_ENDINGS).map(
      (name) => `${name} is not read. Rename it to ${CONFIG_NAME}, which may have comments.`,
    ),
    ...present(OTHER_ENDINGS).map((name) => `${name} is not read. Write its keys as JSON, in ${CONFIG_NAME}.`),
  ];
}

function exampleConfig(): string {
  // Its commands start with `node`, which a desktop client's short PATH may not have.
  process.env.PATH = [process.env.PATH, dirname(process.execPath)].filter(Boolean).join(delimiter);
  return fileURLToPath(new URL(`examples/books/${CONFIG_NAME}`, import.meta.url));
}
