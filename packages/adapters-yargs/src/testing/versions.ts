import { createRequire } from 'node:module';
import type { YargsParser } from '../from-yargs.js';

/** yargs ships no types, and a test calls whatever methods it likes. */
export type Parser = YargsParser & { readonly [method in Method]: (...args: unknown[]) => Parser };

type Method =
  | `${'command' | 'commandDir' | 'option' | 'options' | 'positional' | 'alias' | 'help' | 'version' | 'usage'}`
  | `${'parse' | 'parserConfiguration' | 'strict' | 'demandCommand' | 'middleware' | 'check' | 'fail' | 'completion'}`
  | `${'exitProcess' | 'scriptName' | 'showHelp' | 'showHidden' | 'config' | 'string' | 'boolean' | 'default'}`;

/** The packages that hold each release under test. 17.0 has the instance of 17 over the parser of 16. */
export const PACKAGES = { '16': 'yargs-16', '17.0': 'yargs-17.0', '17': 'yargs', '18': 'yargs-18' } as const;

/** A release under test. */
export type Version = keyof typeof PACKAGES;

/** Every release under test. */
export const VERSIONS: readonly Version[] = ['16', '17.0', '17', '18'];

const load = createRequire(import.meta.url);

/** A new instance, which throws where it would otherwise print a failure and exit. */
export function createParser(version: Version): Parser {
  const factory = load(`${PACKAGES[version]}/yargs`);
  const parser: Parser = (factory.default ?? factory)([]);
  return parser
    .scriptName('shop')
    .exitProcess(false)
    .fail((message: string, error?: Error) => {
      throw error ?? new Error(message);
    });
}
