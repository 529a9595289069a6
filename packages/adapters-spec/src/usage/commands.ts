// A usage spec is put in the form of a Fig spec, so that one reader decides how a command line is written.
import { childrenNamed, settingOf, type UsageNode } from './nodes.js';

const EFFECTS: readonly unknown[] = ['read', 'write', 'destructive'];
const ELLIPSIS = /(\.\.\.|…)[>\]]?$/;

/** A `cmd` and all that is below it. */
export function toCommand(node: UsageNode, flagSets: readonly UsageNode[]): object {
  const effect = effectOf(node);
  const operands = childrenNamed(node, 'arg').filter((arg) => !settingOf(arg, 'sigil'));
  // An operand of a command with a default subcommand would run that subcommand, past its rules.
  const needsSubcommand = settingOf(node, 'subcommand_required') || settingOf(node, 'default_subcommand');
  return {
    name: [String(node.values[0] ?? ''), ...aliasesOf(node)],
    description: helpOf(node),
    hidden: settingOf(node, 'hide') === true,
    requiresSubcommand: needsSubcommand ? true : effect && false,
    generateSpec: childrenNamed(node, 'mount').length + childrenNamed(node, 'clause').length > 0,
    options: flagsOf(node, flagSets, []).flatMap(toOptions),
    args: operands.map(toArgument),
    subcommands: childrenNamed(node, 'cmd').map((child) => toCommand(child, flagSets)),
    usage: { effect },
  };
}

// A command's own flags come first, since the first of two with one name is the one that is kept.
function flagsOf(node: UsageNode, flagSets: readonly UsageNode[], parents: readonly UsageNode[]): UsageNode[] {
  const used = childrenNamed(node, 'use').flatMap(({ values, place }) =>
    values.flatMap((name) => {
      const set = flagSets.find((each) => each.values[0] === name);
      if (!set) throw new Error(`${place}: There is no flagset "${name}".`);
      if (parents.includes(set)) throw new Error(`${place}: The flagset "${name}" uses itself.`);
      return flagsOf(set, flagSets, [...parents, set]);
    }),
  );
  return [...new Set([...childrenNamed(node, 'flag'), ...used])];
}

// The first value is the flag as help shows it, such as "-i --include... <pattern>".
function toOptions(node: UsageNode): object[] {
  const words = String(node.values[0] ?? '').split(/[\s,=]+/);
  const flags = words.filter((word) => word.startsWith('-'));
  if (flags.length === 0) throw new Error(`${node.place}: A flag needs its spelling, as in flag "-f --force".`);
  const inline = words.filter((word) => /^[<[.…]/.test(word)).join('');
  const [arg] = childrenNamed(node, 'arg');
  const written = arg?.values ?? (inline ? [inline] : undefined);
  // The default and the choices may stand on the flag or on its value.
  const value = written && {
    ...node,
    values: written,
    properties: { default: settingOf(node, 'default') ?? null, ...arg?.properties },
    children: [...childrenNamed(node, 'choices'), ...(arg?.children ?? [])],
  };
  const mayBeBare = settingOf(node, 'default_missing') !== undefined || settingOf(node, 'value_optional') === true;
  const shared = { isPersistent: settingOf(node, 'global') === true, hidden: settingOf(node, 'hide') === true };
  const option = {
    ...shared,
    name: [...flags.map((flag) => flag.replace(ELLIPSIS, '')), ...aliasesOf(node)],
    description: helpOf(node),
    args: value && { ...toArgument(value), isOptional: mayBeBare || (!arg && inline.startsWith('[')) },
    isRequired: settingOf(node, 'required') === true,
    isRepeatable: Boolean(settingOf(node, value ? 'var' : 'count')) || flags.some((flag) => ELLIPSIS.test(flag)),
    requiresEquals: settingOf(node, 'require_equals') === true,
    usage: { effect: effectOf(node) },
  };
  const negation = settingOf(node, 'negate');
  return negation ? [option, { ...shared, name: negation }] : [option];
}

function toArgument(node: UsageNode): object {
  const written = String(node.values[0] ?? '');
  const fallback = settingOf(node, 'default') ?? undefined;
  const choices = childrenNamed(node, 'choices').flatMap(({ values }) => values.map(String));
  const isOpenList = childrenNamed(node, 'choices').some(({ properties }) => properties.strict === false);
  const doubleDash = /^\[?-- /.test(written) ? 'required' : settingOf(node, 'double_dash');
  return {
    name: written.replace(/[<>[\]…]|\.\.\.|-- /g, ''),
    description: helpOf(node),
    isOptional: /^(-- )?\[/.test(written) || settingOf(node, 'required') === false || fallback !== undefined,
    isVariadic: ELLIPSIS.test(written) || settingOf(node, 'var') === true,
    default: fallback,
    suggestions: isOpenList ? choices : [],
    usage: { effect: effectOf(node), choices: choices.length > 0 && !isOpenList ? choices : undefined, doubleDash },
  };
}

function aliasesOf(node: UsageNode): string[] {
  return childrenNamed(node, 'alias').flatMap(({ values }) => values.map(String));
}

function helpOf(node: UsageNode): string {
  return String(settingOf(node, 'help') ?? settingOf(node, 'about') ?? settingOf(node, 'long_help') ?? '');
}

// A misspelt effect must not pass for none.
function effectOf(node: UsageNode): unknown {
  const effect = settingOf(node, 'effect');
  if (effect === undefined || EFFECTS.includes(effect)) return effect;
  throw new Error(`${node.place}: An effect is "read", "write" or "destructive", not ${JSON.stringify(effect)}.`);
}
