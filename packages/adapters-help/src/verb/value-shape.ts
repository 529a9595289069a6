import type { Parameter, Reject, Slot } from '@verbport/schema-core';
import type { HelpCommand } from '../probe/command.js';
import type { Facts } from './description.js';
import { examplesOf } from './examples.js';
import type { Option } from './options.js';

/** The type and number of an option's values. */
export interface ValueShape
  extends Pick<
    Parameter,
    'type' | 'takes' | 'multiple' | 'minItems' | 'maxItems' | 'rejects' | 'runsCommand' | 'endsWith'
  > {
  readonly slot?: Pick<Slot, 'list' | 'variants'>;
  /** A default that the term itself shows. */
  readonly default?: string;
}

const MAY_SPLIT: Reject = {
  pattern: '[,"\\r\\n]|^$',
  reason: 'the program may read it as a comma-separated list, which would split or drop it',
};
const CSV_LIST: ValueShape = {
  type: 'string',
  multiple: true,
  slot: { variants: [{ pattern: '[,\\n]|^$', quote: '"' }] },
  rejects: [{ pattern: '["\\r]', reason: 'the program reads it as CSV, which would change its quotes and line ends' }],
};
// `-exec COMMAND ;`
const HANDED_COMMAND: ValueShape = {
  type: 'string',
  multiple: true,
  runsCommand: true,
  endsWith: [';', '+'],
  slot: { list: 'spread' },
};
const GO_SCALAR = /^(string|duration|bytes|decimal|ip|time|value|[A-Z][a-z]\w+)$/;
const FREE_TEXT =
  /expr|query|text|template|string|body|message|title|format|file|path|dir|json|regex|pattern|command|description/i;

/** Works out what follows an option's flag, from its placeholders and its description. */
export function shapeOf(option: Option, facts: Facts, command: HelpCommand): ValueShape {
  const [placeholder] = option.placeholders;
  const { family } = command;
  if (placeholder === undefined) return switchShape(option, facts, command);
  if (/^[;+]$/.test(option.placeholders.at(-1) ?? '')) return HANDED_COMMAND;
  if (option.flag === '-') return { type: 'integer', takes: 'value' };
  const isRepeated = facts.repeats || isRepeatedInExample(option, examplesOf(command));
  const typed = family.showsGoTypes ? goShape(option, placeholder, isRepeated, facts) : undefined;
  const takes = option.isValueOptional ? 'optional' : 'value';
  if (typed) return { takes, ...typed };
  const type = typeNamed(placeholder);
  const count = /RANGE/.test(option.placeholders[1] ?? '') ? 1 : option.placeholders.length;
  if (count > 1) return { type: 'string', multiple: true, minItems: count, maxItems: count, slot: { list: 'spread' } };
  if (option.repeats && family.spreadsLists) return { type, multiple: true, slot: { list: 'spread' } };
  return { type, takes, multiple: (option.repeats || isRepeated) && takes === 'value' };
}

/** The type that a placeholder names. `N` or `SIZE` may carry a unit or a sign, so they stay text. */
export function typeNamed(placeholder: string): Parameter['type'] {
  if (/^<?(u?int(eger|\d+)?)( range)?>?$/i.test(placeholder)) return 'integer';
  return /^<?(float(\d+)?)( range)?>?$/i.test(placeholder) ? 'number' : 'string';
}

function switchShape(option: Option, facts: Facts, { family, page }: HelpCommand): ValueShape {
  if (facts.typeTag === 'string' || facts.typeTag === 'number') return { type: facts.typeTag };
  if (facts.typeTag === 'array') return { type: 'string', multiple: true };
  if (facts.choices && option.flag) return { type: 'string' };
  const isKnownSwitch = option.offFlag || facts.typeTag || /^(true|false)$/.test(facts.default ?? '');
  if (family.hidesValues && !isKnownSwitch && page.options.every(({ placeholders }) => placeholders.length === 0)) {
    return { type: 'string', takes: facts.default === undefined ? 'optional' : 'value' };
  }
  const counts = option.flag && !option.offFlag && (option.repeats || facts.typeTag === 'count');
  return counts ? { type: 'integer', takes: 'none' } : { type: 'boolean' };
}

function goShape(option: Option, placeholder: string, isRepeated: boolean, facts: Facts): ValueShape | undefined {
  if (option.join === '=' && !option.isValueOptional) return shapeOfDefault(placeholder);
  if (option.repeats) return { type: 'string', multiple: true, rejects: [MAY_SPLIT] };
  if (placeholder === 'count') return { type: 'integer', takes: 'none' };
  if (/^(strings|stringSlice)$/.test(placeholder)) return CSV_LIST;
  if (/^(u?ints|u?int\d*Slice)$/.test(placeholder)) return { type: 'integer', multiple: true };
  if (/^(stringArray|list|map|filter|mount|ulimit|key=value|key:value)$/.test(placeholder))
    return { type: 'string', multiple: true };
  if (GO_SCALAR.test(placeholder) || typeNamed(placeholder) !== 'string') return undefined;
  // The author's own word hides the type, and one of the types splits its value.
  const noun = option.flag?.split('-').at(-1) ?? '';
  const isPlural =
    /[a-z]{3}(?<!s|u)s$|Slice$|^stringTo/.test(placeholder) ||
    new RegExp(`^\\w+ (\\w+ ){0,4}(${noun.replace(/\W/g, '')}s|people)\\b`).test(facts.help);
  const multiple = isRepeated || isPlural;
  return { type: 'string', multiple, ...((multiple || !FREE_TEXT.test(placeholder)) && { rejects: [MAY_SPLIT] }) };
}

// `--watch=false` and `--label=[]` show a default where others show a type.
function shapeOfDefault(shown: string): ValueShape {
  if (/^(true|false)$/.test(shown)) return { type: 'boolean', takes: 'none', default: shown };
  if (shown.startsWith('[')) return { type: 'string', multiple: true, rejects: [MAY_SPLIT] };
  if (/^-?\d+$/.test(shown)) return { type: 'integer', default: shown };
  return { type: 'string', default: shown.replace(/^'(.*)'$/, '$1') };
}

function isRepeatedInExample({ flags }: Option, examples: readonly (readonly string[])[]): boolean {
  return examples.some((words) => words.filter((word) => flags.includes(word.split('=', 1)[0] ?? '')).length > 1);
}
