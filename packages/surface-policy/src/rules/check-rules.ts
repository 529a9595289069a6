import { type Catalog, flagOf, messageOf, nearest, setupError } from '@verbport/schema-core';
import type { Entry } from '../entry.js';
import { parseOne } from '../gate/constraints.js';
import type { Constraint } from '../policy.js';
import type { Rules, Selected } from './compile.js';
import { reaches, type Selector, selects, selectsVerb } from './selector.js';
import { correctedVerb } from './shape.js';

/** Throws a `SetupError` that lists every rule which matches nothing or cannot work. */
export function checkRules(rules: Rules, entries: readonly Entry[], catalogs: readonly Catalog[]): void {
  const ofVerbs = [
    ...rules.core,
    ...rules.allowStdin,
    ...[...(rules.toolsets?.values() ?? [])].flat(),
    ...[...rules.personas.values()].flatMap(({ allow }) => allow ?? []),
    ...rules.aliases.map(({ selector }) => selector),
  ];
  const ofParameters = [
    ...rules.secrets,
    ...[...rules.constraints, ...rules.overrides].map(({ selector }) => selector),
  ];
  const ofEither = [...rules.deny, ...rules.effects.map(({ selector }) => selector)];
  const gaps = catalogs.flatMap(({ name, gaps }) => gaps.map(({ path }) => [name, ...path]));
  const problems = [
    ...ofVerbs.filter(({ flag }) => flag).map(({ rule }) => `${rule} must select verbs. Remove the flag.`),
    ...ofParameters.filter(({ flag }) => !flag).map(({ rule }) => `${rule} must select a parameter. Add its flag.`),
    ...[...ofVerbs, ...ofParameters, ...ofEither].flatMap((selector) => findMismatch(selector, entries, gaps) ?? []),
    ...rules.constraints.flatMap((constraint) => findFlaw(constraint, rules, entries) ?? []),
  ];
  if (problems.length === 0) return;
  throw setupError('bad_policy', ['The policy has mistakes:', ...problems.map((line) => `  ${line}`)].join('\n'));
}

function findMismatch(selector: Selector, entries: readonly Entry[], gaps: readonly string[][]): string | undefined {
  const { rule, flag } = selector;
  const isMatch = (entry: Entry): boolean =>
    selectsVerb(selector, entry) && (!flag || entry.verb.parameters.some((one) => selects(selector, entry, one)));
  if (entries.some(isMatch)) return undefined;
  const verbs = entries.filter((entry) => selectsVerb(selector, entry));
  if (verbs.length === 0) {
    // A rule may be about verbs that could not be read. Those are never served.
    const isInGap = gaps.some((gap) => gap.length > 1 && reaches(selector, gap));
    return isInGap ? undefined : `${rule} matches no verb. ${suggestVerb(selector, entries)}`;
  }
  const flags = verbs.flatMap(({ verb }) => verb.parameters.map((one) => flagOf(one) ?? `--${one.name}`));
  const close = nearest(flag ?? '', new Set(flags));
  return `${rule} matches no parameter. ${close ? `Did you mean "${close}"?` : 'Describe the verb to see its own.'}`;
}

function suggestVerb(selector: Selector, entries: readonly Entry[]): string {
  const written = selector.segments.filter((segment) => typeof segment === 'string').join(' ');
  // Advice that dropped the flag would turn a rule on one parameter into a rule on whole verbs.
  const flag = selector.flag ? ` ${selector.flag}` : '';
  if (written && entries.some(({ id }) => id.startsWith(`${written} `)))
    return `For the group, write "${written} *${flag}".`;
  const meant = new Map<string, string>();
  for (const { id, source, verb } of entries) {
    const words = [source, ...verb.path];
    const shown = selector.coversBelow ? `${words.slice(0, selector.segments.length).join(' ')} *` : id;
    for (const alias of verb.aliases ?? []) meant.set([...words.slice(0, -1), alias].join(' '), id);
    meant.set(verb.path.join(' '), id).set(shown, shown);
  }
  const close = meant.get(nearest(written, meant.keys()) ?? '');
  return close
    ? `Did you mean "${close}${flag}"?`
    : `A selector is a verb id, such as "${entries[0]?.id ?? 'git push'}".`;
}

function findFlaw(constraint: Selected<Constraint>, rules: Rules, entries: readonly Entry[]): string | undefined {
  const { selector, oneOf, pattern, value, within } = constraint;
  if ([oneOf, pattern, value, within].every((test) => test === undefined)) {
    return `${selector.rule} limits nothing. Add "oneOf", "pattern", "value" or "within".`;
  }
  try {
    new RegExp(pattern ?? '');
  } catch (error) {
    return `${selector.rule} has a bad pattern: ${messageOf(error)}.`;
  }
  return value === undefined && !oneOf ? undefined : findUnfitValue(constraint, rules, entries);
}

// A fixed value is sent to every verb, so all must accept it. A choice is a mistake only if none does.
function findUnfitValue(
  { selector, oneOf = [], value }: Selected<Constraint>,
  rules: Rules,
  entries: readonly Entry[],
): string | undefined {
  let unaccepted = oneOf;
  let isMatched = false;
  for (const entry of entries.filter((one) => selectsVerb(selector, one))) {
    for (const parameter of correctedVerb(rules, entry).parameters.filter((one) => selects(selector, entry, one))) {
      if (value !== undefined && parseOne(parameter, value) === undefined) {
        return `${selector.rule} has a value that "${parameter.name}" of "${entry.id}" does not accept.`;
      }
      isMatched = true;
      unaccepted = unaccepted.filter((choice) => parseOne({ ...parameter, multiple: false }, choice) === undefined);
      if (value === undefined && unaccepted.length === 0) return undefined;
    }
  }
  if (!isMatched || unaccepted.length === 0) return undefined;
  return `${selector.rule} lists ${JSON.stringify(unaccepted[0])}, which that parameter does not accept.`;
}
