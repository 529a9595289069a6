// Calls share this process, and with it stdout and stderr. So each way of printing is caught where it starts, while
// it is still known which call it belongs to.
import { AsyncResource } from 'node:async_hooks';
// biome-ignore lint/style/noRestrictedImports: it starts nothing, and only catches what the module's children print
import childProcess, { type ChildProcess, type SpawnOptions } from 'node:child_process';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { StringDecoder } from 'node:string_decoder';

type AnyFunction = (this: never, ...values: unknown[]) => unknown;

/** Sends all that is printed to whatever `destination` gives at that moment. Where it gives nothing, printing goes ahead. */
export function redirectPrints(destination: () => ((text: string) => void) | undefined): void {
  const printing = (write: AnyFunction, self: unknown, values: unknown[], [chunk, ...rest]: unknown[]): unknown => {
    const print = destination();
    if (!print) return Reflect.apply(write, self, values);
    const bytes = bytesOf(chunk, rest);
    print(bytes.toString());
    const callback = rest.at(-1);
    if (typeof callback === 'function') process.nextTick(callback, null, bytes.length, chunk);
    return self === fs ? bytes.length : true;
  };
  for (const stream of [process.stdout, process.stderr]) {
    replace(stream, 'write', (write, _self, values) => printing(write, stream, values, values));
  }
  for (const name of ['write', 'writeSync']) {
    replace(fs, name, (write, _self, values) =>
      values[0] === 1 || values[0] === 2
        ? printing(write, fs, values, values.slice(1))
        : Reflect.apply(write, fs, values),
    );
  }
  replace(childProcess.ChildProcess.prototype, 'spawn', spawnWithPipes);
  for (const name of ['spawnSync', 'execSync', 'execFileSync']) replace(childProcess, name, runWithFile);
  syncBuiltinESMExports();
}

function bytesOf(chunk: unknown, [offset, length]: readonly unknown[]): Buffer {
  const bytes = Buffer.from(chunk as string);
  if (typeof chunk === 'string' || typeof offset !== 'number') return bytes;
  return bytes.subarray(offset, typeof length === 'number' ? offset + length : undefined);
}

// A proxy keeps the function's own properties, such as the one that `promisify` looks for.
function replace(
  owner: object,
  name: string,
  apply: (old: AnyFunction, self: unknown, values: unknown[]) => unknown,
): void {
  Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
}

/** A child's `stdio`, with a stand-in for each place that would be our own stdout or stderr, and those places. */
function divert({ stdio }: SpawnOptions, standIn: () => 'pipe' | number): { stdio: unknown; places: number[] } {
  const all: unknown[] = stdio === 'inherit' ? ['inherit', 1, 2] : Array.isArray(stdio) ? stdio : [];
  const ours = ['inherit', 1, 2, process.stdout, process.stderr] as unknown[];
  const places = [1, 2].filter((place) => ours.includes(all[place]));
  if (places.length === 0) return { stdio, places };
  const other = standIn();
  return { stdio: all.map((one, place) => (places.includes(place) ? other : one)), places };
}

function spawnWithPipes(spawn: AnyFunction, child: unknown, [options]: unknown[]): unknown {
  const { stdio, places } = divert(options as SpawnOptions, () => 'pipe');
  const result = Reflect.apply(spawn, child, [{ ...(options as SpawnOptions), stdio }]);
  for (const place of places) {
    const decoder = new StringDecoder();
    const print = AsyncResource.bind((chunk: Buffer) => process.stdout.write(decoder.write(chunk)));
    (child as ChildProcess).stdio?.[place]?.on('data', print);
  }
  return result;
}

// Nothing can read a pipe while this process waits for the child.
function runWithFile(run: AnyFunction, self: unknown, values: unknown[]): unknown {
  const at = values.findIndex((value) => typeof value === 'object' && value !== null && 'stdio' in value);
  const file = join(tmpdir(), `verbport-output-${crypto.randomUUID()}`);
  let descriptor = -1;
  const { stdio, places } = divert(values[at] ?? {}, () => {
    descriptor = fs.openSync(file, 'ax', 0o600);
    return descriptor;
  });
  if (places.length === 0) return Reflect.apply(run, self, values);
  try {
    return Reflect.apply(run, self, values.with(at, { ...(values[at] as SpawnOptions), stdio }));
  } finally {
    fs.closeSync(descriptor);
    process.stdout.write(fs.readFileSync(file));
    fs.rmSync(file);
  }
}
