import { join } from 'node:path';
import { planLaunch } from '@verbport/runner';
import { type Outcome, parseInput, type Source, type Verb } from '@verbport/schema-core';
import { scratchFolder } from '@verbport/test-kit';
import { onTestFinished } from 'vitest';
import { moduleSource } from '../module-source.js';
import type { ModulePlan } from '../options.js';

/** A call in flight, and all that it has said so far. */
export interface Watched {
  readonly outcome: Promise<Outcome>;
  readonly printed: () => string;
  readonly progress: string[];
  readonly cancel: () => void;
}

/** A served module, and ways to call it as the server would. */
export interface Served {
  readonly source: Source;
  readonly start: (name: string, input?: object) => Watched;
  readonly call: (name: string, input?: object) => Promise<Outcome>;
  readonly value: (name: string, input?: object) => Promise<unknown>;
}

/** Writes files to a new folder, and gives the path of the first. */
export function writeModule(files: Readonly<Record<string, string>>): string {
  return join(scratchFolder(files), Object.keys(files)[0] as string);
}

/** Serves a module until the test ends. */
export async function serve(file: string, options: Partial<ModulePlan> = {}): Promise<Served> {
  const launch = planLaunch({ ...options, command: [process.execPath] });
  const source = await moduleSource({ file, name: 'lib', cwd: launch.cwd, launch, allowGaps: true, ...options });
  onTestFinished(() => source.close?.());
  const start: Served['start'] = (name, sent = {}) => {
    const verb = source.catalog.verbs.find(({ path }) => path.join(' ') === name) as Verb;
    const parsed = parseInput(verb, sent);
    if (!parsed.ok) throw new Error(JSON.stringify(parsed.faults));
    const controller = new AbortController();
    const [chunks, progress]: [unknown[], string[]] = [[], []];
    const outcome = source.execute(
      { verb, input: parsed.input },
      { signal: controller.signal, write: (_, chunk) => chunks.push(chunk), progress: (line) => progress.push(line) },
    );
    return { outcome, progress, printed: () => chunks.join(''), cancel: () => controller.abort() };
  };
  const call: Served['call'] = (name, input) => start(name, input).outcome;
  const value: Served['value'] = async (name, input) => {
    const outcome = await call(name, input);
    return outcome.status === 'ok' ? outcome.value : outcome;
  };
  return { source, start, call, value };
}
