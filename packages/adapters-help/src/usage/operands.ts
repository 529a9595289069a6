import { snakeCase } from '@verbport/schema-core';
import { type Element, type Form, isFlag, isOptionsMark, isWord, type Word, wordsIn } from './grammar.js';

/** A positional, as usage lines show it. */
export interface UsageOperand {
  readonly name: string;
  /** Each way in which it is written. */
  readonly spellings: readonly string[];
  readonly isRequired: boolean;
  readonly repeats: boolean;
  /** It stands after a `--`. */
  readonly isAfterSeparator: boolean;
  /** The command's own usage does not show it. */
  readonly isAdded?: boolean;
}

/** How many values follow a flag, or nothing if the flag is not listed. */
export type Arity = (flag: string) => number | undefined;

/** One list of positionals that can express all of these forms. Each place is named by the first form that has it. */
export function operandsOf(forms: readonly Form[], arity: Arity): UsageOperand[] {
  return mergeAlternatives(forms.map((form) => readSequence(form, arity, { isAfterSeparator: false })));
}

interface UsagePosition {
  isAfterSeparator: boolean;
}

function readSequence(form: Form, arity: Arity, position: UsagePosition): UsageOperand[] {
  const operands: UsageOperand[] = [];
  let valuesDue = 0;
  for (const [index, element] of form.entries()) {
    const flag = flagAt(element);
    if (flag) valuesDue = /[=<[]/.test(flag.text.replace('[no-]', '')) ? 0 : (arity(flag.text) ?? 1);
    else if (valuesDue > 0 && !startsWithFlag(element)) valuesDue--;
    else if (!continuesValue(element, form[index - 1], form[index - 2])) {
      valuesDue = 0;
      for (const operand of readElement(element, arity, position)) append(operands, operand);
    }
  }
  return operands;
}

// In `--skip NAME [NAME ...]` the brackets hold more of the option's values.
function continuesValue(element: Element, value: Element | undefined, flag: Element | undefined): boolean {
  return (
    isWord(flag) && isFlag(flag) && isWord(value) && !isWord(element) && wordsIn([element])[0]?.text === value.text
  );
}

// `(-m | --message) <text>` takes a value as a lone flag does.
function flagAt(element: Element): Word | undefined {
  if (isWord(element)) return isFlag(element) ? element : undefined;
  const flags = element.branches.map(([only, ...more]) => (only && more.length === 0 ? flagAt(only) : undefined));
  return !element.isOptional && flags.every(Boolean) ? flags.at(-1) : undefined;
}

function startsWithFlag(element: Element | undefined): boolean {
  if (element === undefined) return false;
  return isWord(element)
    ? element.text.startsWith('-') || isOptionsMark(element)
    : startsWithFlag(element.branches[0]?.[0]);
}

function readElement(element: Element, arity: Arity, position: UsagePosition): UsageOperand[] {
  if (isWord(element)) {
    if (element.text === '--') position.isAfterSeparator = true;
    const name = nameOf(element.text);
    if (name === '' || (isOptionsMark(element) && !position.isAfterSeparator) || element.text === 'options') return [];
    return [{ name, spellings: [element.text], isRequired: true, repeats: element.repeats, ...position }];
  }
  const positions = element.branches.map(() => ({ ...position }));
  const merged = mergeAlternatives(
    element.branches.map((branch, index) => readSequence(branch, arity, positions[index] ?? position)),
  );
  position.isAfterSeparator = positions.some(({ isAfterSeparator }) => isAfterSeparator);
  return merged.map((operand, index) => ({
    ...operand,
    isRequired: operand.isRequired && !element.isOptional,
    repeats: operand.repeats || (element.repeats && index === merged.length - 1),
  }));
}

// `FILE [FILE ...]` and `pkg1 [pkg2 ...]` are one list.
function append(operands: UsageOperand[], next: UsageOperand): void {
  const last = operands.at(-1);
  const stem = (operand: UsageOperand): string => operand.name.replace(/_?\d+|_n(?![a-z])/g, '');
  const isSameList = last && stem(last) === stem(next) && (last.repeats || next.repeats);
  if (!last || !isSameList || last.isAfterSeparator !== next.isAfterSeparator) operands.push(next);
  else operands.splice(-1, 1, { ...last, name: last.name === next.name ? last.name : stem(last), repeats: true });
}

function mergeAlternatives(lists: readonly (readonly UsageOperand[])[]): UsageOperand[] {
  return [false, true].flatMap((side) =>
    mergeByPlace(lists.map((list) => list.filter(({ isAfterSeparator }) => isAfterSeparator === side))),
  );
}

function mergeByPlace(lists: readonly (readonly UsageOperand[])[]): UsageOperand[] {
  const principal = lists.find((list) => list.length > 0) ?? [];
  const fewest = Math.min(...lists.map((list) => list.filter(({ isRequired }) => isRequired).length));
  const merged: UsageOperand[] = [];
  for (let place = 0; ; place++) {
    const rivals = lists.flatMap((list) => list[place] ?? []);
    const [first] = rivals;
    // A list already has room for whatever the other forms put further on.
    if (!first || (place >= principal.length && merged.at(-1)?.repeats)) return merged;
    merged.push({
      ...first,
      spellings: [...new Set(rivals.flatMap(({ spellings }) => spellings))],
      isRequired: first.isRequired && merged.filter(({ isRequired }) => isRequired).length < fewest,
      repeats: rivals.some(({ repeats }) => repeats),
    });
  }
}

function nameOf(text: string): string {
  if (/^\{.*[,|].*\}$/.test(text)) return 'choice';
  const essential = text.replace(/\[[^[\]]*\]/g, '').replace(/\[[^[\]]*\]/g, '');
  const [first = ''] = (/[\p{L}]/u.test(essential) ? essential : text).split('|');
  return snakeCase(first);
}
