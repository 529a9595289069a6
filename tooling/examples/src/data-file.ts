import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { lock } from 'proper-lockfile';
import * as z from 'zod/mini';

// Waits longer than a lock takes to go stale (10 s), so one that a killed process left is outlived.
const LOCK_OPTIONS = { realpath: false, retries: { retries: 300, minTimeout: 20, maxTimeout: 100, randomize: true } };

/** A program's data, in one JSON file. */
export interface DataFile<Data> {
  readonly read: () => Data;
  /** Applies a change under a lock. If it throws, nothing is written. */
  readonly change: <Result>(edit: (data: Data) => Result) => Promise<Result>;
}

/** The data of the program `name`, in the file that `<NAME>_FILE` gives, or else in the user's data folder. */
export function dataFile<Data>(name: string, schema: z.ZodMiniType<Data>, initial: () => Data): DataFile<Data> {
  const variable = `${name.toUpperCase()}_FILE`;
  const dataFolder = process.env.XDG_DATA_HOME || process.env.LOCALAPPDATA || join(homedir(), '.local', 'share');
  const path = resolve(process.env[variable] || join(dataFolder, 'verbport-examples', `${name}.json`));

  function read(): Data {
    if (!existsSync(path)) return initial();
    const parsed = z.safeParse(schema, parseJson(readFileSync(path, 'utf8')));
    if (parsed.success) return parsed.data;
    const place = parsed.error.issues[0]?.path.join('.') || 'its top level';
    throw new Error(
      `${path} is damaged or of another version (at ${place}). Mend it, or set ${variable} to another file.`,
    );
  }

  async function change<Result>(edit: (data: Data) => Result): Promise<Result> {
    mkdirSync(dirname(path), { recursive: true });
    const release = await lock(path, LOCK_OPTIONS);
    try {
      const data = read();
      const result = edit(data);
      writeFileSync(`${path}.new`, `${JSON.stringify(z.parse(schema, data), null, 2)}\n`, { mode: 0o600, flush: true });
      renameSync(`${path}.new`, path);
      return result;
    } finally {
      await release();
    }
  }

  return { read, change };
}

/** The value in a JSON text, or undefined if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
