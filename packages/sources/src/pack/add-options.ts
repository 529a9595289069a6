import { type Catalog, type Parameter, snakeCase, type Verb, verbId } from '@verbport/schema-core';

const OPTION = /^(?<flags>.+?)(?:(?<join>[ =])<[^<>]+>|(?<optional>\[=<[^<>]+>\]))?(?:: (?<help>.+))?$/;

/** Adds a pack's options to the verbs that lack them. It reads no other verb's parameters, which load on demand. */
export function addOptions(catalog: Catalog, options: ReadonlyMap<string, readonly string[]>): Catalog {
  if (options.size === 0) return catalog;
  const verbs = catalog.verbs.map(
    (verb) => options.get(verbId(catalog.name, verb.path))?.reduce(addOption, verb) ?? verb,
  );
  return { ...catalog, verbs };
}

function addOption(verb: Verb, written: string): Verb {
  const { flags: list = '', join, optional, help } = OPTION.exec(written)?.groups ?? {};
  const flags = list.split(', ');
  const own = verb.parameters.filter(({ inherited }) => !inherited);
  const known = own.flatMap(({ flag, offFlag, flagAliases = [] }) => [flag, offFlag, ...flagAliases]);
  const [flag, ...flagAliases] = flags.filter((one) => !known.includes(one)).sort((a, b) => b.length - a.length);
  if (flag === undefined) return verb;

  let name = snakeCase(flag);
  while (verb.parameters.some((parameter) => parameter.name === name)) name += '_flag';
  const type = optional ? 'any' : join ? 'string' : 'boolean';
  const parameter: Parameter = { name, type, flag, flagAliases, help, ...(optional && { takes: 'optional' }) };
  // Straight after the verb's own words, where every parser takes an option.
  const at = (verb.argv?.lastIndexOf(verb.path.at(-1) ?? '') ?? -1) + 1;
  const argv = verb.argv?.toSpliced(at, 0, { parameter: name, join: join === ' ' ? ' ' : '=' });
  return { ...verb, parameters: [...verb.parameters, parameter], argv };
}
