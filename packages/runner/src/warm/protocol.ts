/** The variable that holds a spare's `Briefing`. The spare removes it at once. */
export const BRIEFING_VARIABLE = 'VERBPORT_SPARE';

/** The descriptor on which orders and reports travel, one line of JSON each. */
export const CHANNEL_FD = 3;

/** What a spare must know from its first moment. */
export interface Briefing {
  readonly cwd: string;
  /** The variables that starting it as a spare disturbed, as a cold start has them. `null` is unset. */
  readonly env: Readonly<Record<string, string | null>>;
  /** Whether it may link the entry file's imports, if that is an ES module. */
  readonly links: boolean;
  /** Whether the program has preloads of its own. */
  readonly hasPreloads: boolean;
}

/**
 * What a call showed: a file that it required, a URL that it imported, or a lookup by its key in Node's path cache. Or
 * else that no ES module may be linked ahead but the entry's own imports, or none for an `import()`.
 */
export type LoadRecord = `${'file' | 'import' | 'lookup'}:${string}` | 'no-linking' | 'no-import-linking';

/** The files, the URLs or the lookups among these records. */
export function recordsOf(kind: 'file' | 'import' | 'lookup', records: readonly LoadRecord[]): string[] {
  return records.flatMap((record) => (record.startsWith(`${kind}:`) ? record.slice(kind.length + 1) : []));
}

/** From the server. A spare that is sent `run` must have just answered `check` with `fit`. */
export type Order =
  | { readonly type: 'link'; readonly files: readonly string[]; readonly imports: readonly string[] }
  | { readonly type: 'prepare'; readonly records: readonly LoadRecord[] }
  | { readonly type: 'settle' }
  | { readonly type: 'check' }
  | { readonly type: 'run'; readonly argv: readonly string[] };

/** From a spare. It reports `record` while the program runs, and the others in answer to orders. */
export type SpareReport =
  | { readonly type: 'prepared' }
  | { readonly type: 'settled' }
  | { readonly type: 'fit' }
  | { readonly type: 'unfit'; readonly reason: string }
  | { readonly type: 'record'; readonly record: LoadRecord };
