import { readCheckedFile } from '@verbport/sources/json';
import { type Config, configSchema } from './schema.js';

/** Reads a config file. Its mistakes are one `SetupError`, which gives the line of each. */
export function readConfig(file: string): Config {
  return readCheckedFile(file, configSchema, 'config');
}
