import type { Parameter } from '@verbport/schema-core';
import type { ValueView } from '../command-view.js';

type CommanderShape = Pick<Parameter, 'type' | 'multiple' | 'choices' | 'minimum'>;

// A parser that compares, cuts or matches its text may accept more than numbers: "auto", "5s", "1,2".
const INSPECTS_TEXT = /[=!]=\s*["'`]|\bswitch\b|\.(split|match|test|exec|replace|slice|includes|(start|end)sWith)\b/;

/**
 * The type of a value, and whether it repeats. commander marks neither numbers nor collectors, so this goes by the
 * default and by the source text of the value parser. What it cannot tell is one string, as a person would type it.
 */
export function valueShape(value: ValueView, canCollect: boolean): CommanderShape {
  if (value.argChoices) {
    return { type: 'string', ...(value.variadic && { multiple: true }), choices: value.argChoices.map(String) };
  }
  const multiple = value.variadic || (canCollect && collects(value));
  return { type: numericType(value) ?? 'string', ...(multiple && { multiple }) };
}

/** A switch is a boolean, unless its parser counts how often it is given. */
export function switchShape(value: ValueView): CommanderShape {
  const previous = parameterNames(value)[1];
  const addsOne = String.raw`${previous}(\s*(\?\?|\|\|)\s*0\))?\s*\+(\s*1\b|\+)|(\b1\s*\+|\+\+)\s*${previous}`;
  return previous && new RegExp(addsOne).test(sourceOf(value)) ? { type: 'integer', minimum: 0 } : { type: 'boolean' };
}

function numericType(value: ValueView): 'integer' | 'number' | undefined {
  const { parseArg, defaultValue } = value;
  if (!parseArg) return typeof defaultValue === 'number' ? 'number' : undefined;
  if (parseArg === Number.parseInt) return 'integer';
  if (parseArg === Number.parseFloat || parseArg === Number) return 'number';
  const [text] = parameterNames(value);
  const source = sourceOf(value);
  if (!text || INSPECTS_TEXT.test(source)) return undefined;
  if (new RegExp(String.raw`parseInt\(${text}(,\s*10)?\)`).test(source)) return 'integer';
  return new RegExp(String.raw`\b(parseFloat|Number)\(${text}\)`).test(source) ? 'number' : undefined;
}

function collects(value: ValueView): boolean {
  const previous = parameterNames(value)[1];
  if (!previous) return false;
  const grows = String.raw`${previous}[^;,.]*\.(concat|push|add)\(|(\.\.\.\(?|concat\()${previous}`;
  const assignsKey = String.raw`${previous}\[[^=;]+\]\s*=[^=]`;
  const body = sourceOf(value).replace(/^[^)]*\)/, '');
  return new RegExp(`${grows}|${assignsKey}`).test(body);
}

/** The names of the parser's first two parameters, each as a pattern that matches the whole name. */
function parameterNames(value: ValueView): (string | undefined)[] {
  const found = /^(?:([\w$]+)\s*=>|[^(]*\(\s*([\w$]+)(?:\s*,\s*([\w$]+))?)/.exec(sourceOf(value)) ?? [];
  const asPattern = (name?: string): string | undefined =>
    name && String.raw`(?<![\w$])${name.replaceAll('$', '\\$')}(?![\w$])`;
  return [asPattern(found[1] ?? found[2]), asPattern(found[3])];
}

function sourceOf({ parseArg }: ValueView): string {
  return parseArg ? Function.prototype.toString.call(parseArg) : '';
}
