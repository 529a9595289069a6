import { type Catalog, flagOf, isSameJson, type Parameter, takesOf, type Verb, verbId } from '@verbport/schema-core';

/** One difference between a saved catalog and the present one. */
export interface CatalogChange {
  readonly change: 'added' | 'removed' | 'changed';
  /** The verb's id. */
  readonly command: string;
  readonly parameter?: string;
  /** Each field that differs. */
  readonly fields?: readonly { readonly field: string; readonly before: unknown; readonly after: unknown }[];
}

type ComparedFields = Readonly<Record<string, unknown>>;

/** Every verb and parameter that was added, removed or changed. The order of verbs and options does not count. */
export function compareCatalogs(saved: readonly Catalog[], present: readonly Catalog[]): CatalogChange[] {
  return pair(verbsById(saved), verbsById(present)).flatMap(([command, before, after]): CatalogChange[] => {
    if (!before || !after) return [{ change: before ? 'removed' : 'added', command }];
    const parameterChanges = pair(parametersByName(before), parametersByName(after)).flatMap(
      ([parameter, was, is]): CatalogChange[] =>
        was && is
          ? compareFields({ command, parameter }, was, is)
          : [{ change: was ? 'removed' : 'added', command, parameter }],
    );
    // A parameter that comes or goes changes the template too, which is no news.
    const hasSameSlots = parameterChanges.every(({ change }) => change === 'changed');
    const own = compareFields({ command }, verbFields(before, hasSameSlots), verbFields(after, hasSameSlots));
    return [...own, ...parameterChanges];
  });
}

function pair<Item>(before: Map<string, Item>, after: Map<string, Item>): [string, Item?, Item?][] {
  return [...new Set([...after.keys(), ...before.keys()])].map((key) => [key, before.get(key), after.get(key)]);
}

function verbsById(catalogs: readonly Catalog[]): Map<string, Verb> {
  return new Map(catalogs.flatMap(({ name, verbs }) => verbs.map((verb) => [verbId(name, verb.path), verb] as const)));
}

function parametersByName(verb: Verb): Map<string, ComparedFields> {
  const positionals = verb.parameters.filter(({ kind }) => kind === 'positional');
  return new Map(verb.parameters.map((parameter) => [parameter.name, parameterFields(parameter, positionals)]));
}

// Defaults are filled in, so that writing one out by hand is no drift.
function parameterFields(parameter: Parameter, positionals: readonly Parameter[]): ComparedFields {
  const { kind = 'option', required = false, multiple = false, secret = false, inherited = false } = parameter;
  const position = kind === 'positional' ? positionals.indexOf(parameter) + 1 : undefined;
  const spelling = { flag: flagOf(parameter), takes: takesOf(parameter), position };
  return { ...parameter, kind, required, multiple, secret, inherited, ...spelling };
}

// Keywords only help search, and are often added to a saved catalog by hand.
function verbFields({ summary, effect, aliases = [], argv }: Verb, withTemplate: boolean): ComparedFields {
  const steps = withTemplate ? argv?.map((part) => JSON.stringify(part, sortKeys)).sort() : undefined;
  return { summary, effect, aliases: aliases.toSorted(), argv: steps };
}

function sortKeys(_key: string, value: unknown): unknown {
  const isPlain = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isPlain ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

function compareFields(
  subject: Omit<CatalogChange, 'change'>,
  was: ComparedFields,
  is: ComparedFields,
): CatalogChange[] {
  const fields = [...new Set([...Object.keys(was), ...Object.keys(is)])]
    .map((field) => ({ field, before: was[field] ?? null, after: is[field] ?? null }))
    .filter(({ before, after }) => !isSameJson(before, after));
  return fields.length > 0 ? [{ change: 'changed', ...subject, fields }] : [];
}
