import { type Catalog, type Parameter, snakeCase, type Verb, verbId } from '@verbport/schema-core';

const OPTION = /^(?<flags>.+?)(?:(?<join>[ =])<[^<>]+>|(?<optional>\[=<[^<>]+>\]))?(?:: (?<help>.+))?$/;

/** What a pack adds to a program's catalog, by verb id. */
export interface Additions {
  /** The summary of each command that the help does not list. */
  readonly verbs: ReadonlyMap<string, string>;
  readonly aliases: ReadonlyMap<string, readonly string[]>;
  /** Those under `<source> *` are for every verb. */
  readonly options: ReadonlyMap<string, readonly string[]>;
}

/** Adds what the catalog lacks. A verb that gets nothing is not looked into, since its parameters load on demand. */
export function extendCatalog(catalog: Catalog, { verbs, aliases, options }: Additions): Catalog {
  if (verbs.size + aliases.size + options.size === 0) return catalog;
  const idOf = ({ path }: Verb): string => verbId(catalog.name, path);
  const known = new Set(catalog.verbs.map(idOf));
  const unlisted = [...verbs].flatMap(([id, summary]) => (known.has(id) ? [] : unlistedVerb(id, summary)));
  const shared = options.get(`${catalog.name} *`) ?? [];
  const extend = (verb: Verb): Verb => {
    const names = aliases.get(idOf(verb));
    const named = names ? { ...verb, aliases: [...new Set([...(verb.aliases ?? []), ...names])] } : verb;
    const own = (options.get(idOf(verb)) ?? []).reduce((sofar, option) => addOption(sofar, option, false), named);
    return shared.reduce((sofar, option) => addOption(sofar, option, true), own);
  };
  return { ...catalog, verbs: [...catalog.verbs, ...unlisted].map(extend) };
}

// Nothing is known of its options, so every word after its name is an operand.
function unlistedVerb(id: string, summary: string): Verb {
  const path = id.split(' ').slice(1);
  const parameters: Parameter[] = [{ name: 'args', type: 'string', kind: 'positional', multiple: true }];
  return {
    path,
    summary,
    parameters,
    argv: [...path, { parameter: 'args', endsOptions: true }],
    pathEndsOptions: true,
  };
}

function addOption(verb: Verb, written: string, isShared: boolean): Verb {
  const { flags: list = '', join, optional, help } = OPTION.exec(written)?.groups ?? {};
  const spellings = list.split(', ').sort((a, b) => b.length - a.length);
  const ownerOf = (spelling: string): Parameter | undefined =>
    verb.parameters.find(
      ({ flag, offFlag, flagAliases = [], inherited }) =>
        (isShared || !inherited) && [flag, offFlag, ...flagAliases].includes(spelling),
    );
  const [longest = '', ...shorter] = spellings;
  const listed = ownerOf(longest);
  const flagAliases = shorter.filter((spelling) => !ownerOf(spelling));
  if (listed) return widenOption(verb, listed, flagAliases, isShared);

  let name = snakeCase(longest);
  while (verb.parameters.some((parameter) => parameter.name === name)) name += '_flag';
  const type = optional ? 'any' : join ? 'string' : 'boolean';
  const parameter: Parameter = {
    ...{ name, type, flag: longest, flagAliases, help },
    ...(optional && { takes: 'optional' }),
    ...(isShared && { inherited: true }),
  };
  // A verb's own option goes straight after its words, where every parser takes one. A shared one goes before them.
  const at = isShared ? 0 : (verb.argv?.lastIndexOf(verb.path.at(-1) ?? '') ?? -1) + 1;
  const argv = verb.argv?.toSpliced(at, 0, { parameter: name, join: join === ' ' ? ' ' : '=', floats: isShared });
  return { ...verb, parameters: [...verb.parameters, parameter], argv };
}

// The help lists the option, but perhaps not its short name, or that it may stand before the command.
function widenOption(verb: Verb, listed: Parameter, spellings: readonly string[], floats: boolean): Verb {
  const widened = { ...listed, flagAliases: [...(listed.flagAliases ?? []), ...spellings] };
  const argv = verb.argv?.map((part) =>
    floats && typeof part === 'object' && 'parameter' in part && part.parameter === listed.name
      ? { ...part, floats }
      : part,
  );
  return { ...verb, parameters: verb.parameters.map((one) => (one === listed ? widened : one)), argv };
}
