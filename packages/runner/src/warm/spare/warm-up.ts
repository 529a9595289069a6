import vm from 'node:vm';

/** Built-in modules that take time to load, and whose loading prints and changes nothing. */
const BUILTINS = `assert child_process crypto dns fs/promises http http2 https net os perf_hooks querystring readline
  stream stream/promises string_decoder timers/promises tls tty worker_threads zlib`.split(/\s+/);

const FILLER_LENGTH = 1024;
const MAX_TOUCHED_BYTES = 32 * 2 ** 20;

/** Loads the built-in modules that most programs need, and the Unicode data behind dates, sorting and text widths. */
export function loadBuiltins(): void {
  for (const name of BUILTINS) process.getBuiltinModule(name);
  if (typeof Intl !== 'object') return;
  // With a zone of its own, since the system's is remembered from the first time that it is asked for.
  new Intl.DateTimeFormat(undefined, { timeZone: 'UTC' }).format(0);
  new Intl.Collator().compare('é', 'e');
  new Intl.NumberFormat().format(1);
  Array.from(new Intl.Segmenter().segment('é'));
}

/** Has V8 compile inner functions at once, not at their first call, until the function that it returns is called. */
export function beEager(): () => void {
  const v8 = process.getBuiltinModule('node:v8');
  v8.setFlagsFromString('--no-lazy');
  return () => v8.setFlagsFromString('--lazy');
}

/** Collects what preparing left behind, and touches the memory that new objects will go in, so that the call need not. */
export function settleHeap(): void {
  const v8 = process.getBuiltinModule('node:v8');
  v8.setFlagsFromString('--expose-gc');
  const collect: (options?: { type: 'minor' }) => void = vm.runInNewContext('gc');
  v8.setFlagsFromString('--no-expose-gc');
  collect();

  const young = v8.getHeapSpaceStatistics().find((space) => space.space_name === 'new_space');
  const filler: number[][] = [];
  for (let bytes = 0; bytes < Math.min(young?.space_size ?? 0, MAX_TOUCHED_BYTES); bytes += FILLER_LENGTH * 8) {
    filler[0] = new Array(FILLER_LENGTH).fill(0);
  }
  collect({ type: 'minor' });
}
