import { createRequire } from 'node:module';
import type { Delivery } from '@verbport/round-trip';
import type { Command, Option } from 'commander';
import { vi } from 'vitest';

/** One published commander. It is typed as the newest, so a test uses only what `major` has. */
export interface Version {
  readonly name: string;
  readonly major: number;
  readonly entry: string;
  readonly Command: typeof Command;
  readonly Option: typeof Option;
}

const load = createRequire(import.meta.url);

/** Both ends of version 2, the last before each rewrite of the parser, and the newest. */
export const VERSIONS: readonly Version[] = ['2.15', '2.20', '4', '5', '7', '11', '14', '15'].map((name) => {
  const entry = load.resolve(name === '14' ? 'commander' : `commander-${name}`);
  const { Command, Option } = load(entry);
  return { name, major: Number.parseInt(name, 10), entry, Command, Option };
});

/** The versions from one major on, up to another. */
export function versionsFrom(first: number, last = Number.POSITIVE_INFINITY): Version[] {
  return VERSIONS.filter(({ major }) => major >= first && major <= last);
}

/** Parses in this process. Old versions have no way to keep commander from printing and exiting. */
export function parseQuietly(program: Command, argv: readonly string[], result: () => Delivery): Delivery {
  const stop = (): never => {
    throw new Error('commander gave up');
  };
  const spies = [
    vi.spyOn(process, 'exit').mockImplementation(stop),
    vi.spyOn(process.stdout, 'write').mockReturnValue(true),
    vi.spyOn(process.stderr, 'write').mockReturnValue(true),
    vi.spyOn(console, 'error').mockReturnValue(),
  ];
  try {
    program.parse(['node', 'shop', ...argv]);
    return result();
  } catch (error) {
    return { error: String(error) };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
