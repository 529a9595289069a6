import { setupError } from '@verbport/schema-core';
import { resolveSource, type SourceDescription } from '@verbport/sources';
import type { SourceFlags } from './flags.js';

/** A source under its name, as an entry of a config's `sources`. */
export type NamedSource = readonly [name: string, source: SourceDescription];

/** The sources that a command line names, as a config would have them. */
export function namedSources(flags: SourceFlags, program: readonly string[]): NamedSource[] {
  const { name, module, tasks, catalog, adapter } = flags;
  const sources: SourceDescription[] = [
    ...(program.length > 0 ? [{ command: program, catalog }] : []),
    ...(module === undefined ? [] : [{ module }]),
    ...(tasks === undefined ? [] : [{ tasks }]),
  ];
  if (catalog !== undefined && (program.length === 0 || adapter)) {
    throw setupError('usage', '--catalog needs the program that it describes, after "--", and no --adapter.');
  }
  if (name !== undefined && sources.length === 0) {
    throw setupError(
      'usage',
      '--name needs a program after "--", or --module or --tasks. A config names its sources itself.',
    );
  }
  return sources.map((source, index) => [(index === 0 ? name : undefined) ?? resolveSource(source).name, source]);
}

/** Lays the flags that apply to every source over one of them. */
export function withSourceFlags([name, source]: NamedSource, { adapter, allowGaps }: SourceFlags): SourceDescription {
  const reading = source.command && adapter && { adapter, catalog: undefined };
  return { ...source, name, allowGaps: allowGaps ?? source.allowGaps, ...reading };
}
