import { type Catalog, declareVerbs, setupError, unknownName } from '@verbport/schema-core';
import type { FromYargsOptions } from './from-yargs.js';
import { type Instance, isInstance } from './instance/internals.js';
import { catalogOf } from './tree/catalog.js';
import { findPath } from './tree/find-path.js';
import { type CommandTree, walk } from './tree/walk.js';

/** An instance can be lent to one reader at a time. */
const readings = new WeakMap<Instance, Promise<unknown>>();

/** Does the work of `fromYargs`. */
export function readLive(parser: object, options: FromYargsOptions): Promise<Catalog> {
  if (!isInstance(Object(parser))) {
    throw setupError('not_yargs', 'fromYargs needs the yargs instance itself, and not what its parse() returns.');
  }
  // `require('yargs')` only forwards to an instance. Every chained call returns that instance.
  const instance = (parser as Instance).global([]);
  const read = (): Promise<Catalog> => readAlone(instance, options);
  const reading = (readings.get(instance) ?? Promise.resolve()).then(read, read);
  readings.set(instance, reading);
  return reading;
}

async function readAlone(instance: Instance, options: FromYargsOptions): Promise<Catalog> {
  const { omit = [], verbs: declarations = {}, env = {}, timeoutSeconds } = options;
  const omitted = omit.map((key) => key.match(/\S+/g) ?? []);
  const tree = await walk(instance, { timeoutSeconds, omitted }, (walked) => walked);
  for (const words of omitted) assertKnown(tree, words);
  const catalog = catalogOf(tree, instance, env);
  const omitsRoot = omitted.some((words) => words.length === 0);
  const unread = [...omit, ...catalog.gaps.map(({ path }) => path.join(' '))];
  const isRead = (key: string): boolean => !unread.some((above) => `${key} `.startsWith(`${above} `));
  const verbs = catalog.verbs.filter(({ path }) => path.length > 0 || !omitsRoot);
  return {
    ...catalog,
    name: options.name ?? catalog.name,
    verbs: declareVerbs(verbs, Object.fromEntries(Object.entries(declarations).filter(([key]) => isRead(key)))),
  };
}

/** A typo in `omit` would leave a command on offer. */
function assertKnown(tree: CommandTree, words: readonly string[]): void {
  const { path, commands } = findPath(tree, words);
  const missing = words[path.length];
  // Below a command that was not built there is nothing to check against, and nothing on offer.
  if (missing === undefined || !commands) return;
  throw unknownName(
    '"omit"',
    missing,
    commands.map(({ name }) => name),
  );
}
