import { isRecord, messageOf } from '@verbport/schema-core';
import { type FigCommand, readCommand } from './spec-view.js';

const MAX_LINKS = 8;

/** Gives the spec that a `loadSpec` names, such as `aws/s3`. */
export type LoadSpec = (name: string) => unknown;

/** Reads a command, following its `loadSpec`. Throws the reason when it cannot. */
export async function loadCommand(value: unknown, loadSpec: LoadSpec | undefined, links = 0): Promise<FigCommand> {
  if (typeof value === 'function') throw new Error('its spec is made by a function, and those are never run');
  if (!isRecord(value)) throw new Error('its spec is not an object');
  const own = readCommand(value);
  if (value.loadSpec === undefined) return own;
  if (links === MAX_LINKS) throw new Error('its "loadSpec" leads in a circle');
  const target = typeof value.loadSpec === 'string' ? await load(value.loadSpec, loadSpec) : value.loadSpec;
  const loaded = await loadCommand(target, loadSpec, links + 1);
  return {
    ...own,
    ...loaded,
    description: own.description || loaded.description,
    isDangerous: own.isDangerous || loaded.isDangerous,
    subcommands: [...loaded.subcommands, ...own.subcommands],
    options: [...loaded.options, ...own.options],
    args: loaded.args.length > 0 ? loaded.args : own.args,
  };
}

async function load(name: string, loadSpec: LoadSpec | undefined): Promise<unknown> {
  if (!loadSpec) throw new Error(`it is in the spec "${name}", and no loadSpec function was given`);
  try {
    return await loadSpec(name);
  } catch (error) {
    throw new Error(`the spec "${name}" could not be loaded: ${messageOf(error)}`);
  }
}
