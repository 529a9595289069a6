import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { resolvePath } from '@verbport/runner';
import { isSetupError, messageOf, setupError } from '@verbport/schema-core';
import { Option } from 'commander';
import { CONFIG_NAME, jsonOption, type SetupFlags, sourceOptions, wholeNumber } from '../config/flags.js';
import { loadSetup } from '../config/setup.js';
import { allCalls, lastCalls } from '../log/calls.js';
import { printCalls } from '../log/print-calls.js';
import { tell, warn } from '../terminal/print.js';
import type { CommandDefinition, Invocation } from './definition.js';

interface LogFlags extends SetupFlags {
  readonly file?: string;
  readonly last?: number;
}

/** Shows the audit log. It starts no program. */
export const command: CommandDefinition<LogFlags> = {
  summary: 'Show the audit log: one line for each call and refusal',
  options: [
    new Option('--last <count>', 'only this many, the newest').argParser(wholeNumber(1, 1_000_000_000)),
    new Option('--file <file>', "the log to read (default: the config's)"),
    jsonOption(),
    ...sourceOptions(),
  ],
  examples: ['log', 'log --last 20', 'log --file audit.jsonl --json'],
  run: log,
};

async function log({ flags, program }: Invocation<LogFlags>): Promise<number> {
  const file = flags.file === undefined ? await configuredLog(flags, program) : resolvePath('.', flags.file);
  if (flags.file !== undefined && !existsSync(file)) throw setupError('missing_file', `There is no ${file}.`);
  try {
    const calls = flags.last === undefined ? allCalls(file, warn) : await lastCalls(file, flags.last, warn);
    if ((await printCalls(calls, flags.json)) === 0 && !flags.json) tell(`No call is recorded in ${file}.`);
  } catch (error) {
    throw isSetupError(error) ? error : setupError('unreadable_file', `Cannot read ${file}: ${messageOf(error)}`);
  }
  return 0;
}

async function configuredLog(flags: LogFlags, program: readonly string[]): Promise<string> {
  const { settings, folder } = await loadSetup(flags, program).catch((error: unknown) => {
    if (!isSetupError(error) || error.code !== 'no_source') throw error;
    throw setupError('no_audit', `There is no ${resolve(CONFIG_NAME)} to name a log. Pass --config or --file.`);
  });
  if (settings.audit)
    return resolvePath(folder, typeof settings.audit === 'string' ? settings.audit : settings.audit.file);
  throw setupError(
    'no_audit',
    'Calls are not being recorded. Add "audit": "audit.jsonl" to the config, or pass --file.',
  );
}
