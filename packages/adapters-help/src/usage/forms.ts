import { wordsOf } from './brackets.js';
import { type Element, type Form, isFlag, isOptionsMark, isWord, parseForm, wordsIn } from './grammar.js';

const LITERAL = /^[a-z][a-z\d]*(?:[-:][a-z\d]+)*$/;

/** The forms of one command: what follows its name on each usage line that is about it. */
export function formsOf(usage: readonly string[], path: readonly string[]): Form[] {
  const lines = usage.map((line) =>
    wordsOf(line.replace(/^\S*python[\d.]* -m /, '').replace(/^((\S+) .*) \| \2 .*/, '$1')),
  );
  const name = path.at(-1);
  if (name === undefined) {
    const skipped = programWords(lines);
    return lines.map((words) => parseForm(words.slice(skipped).join(' ')));
  }
  const own = lines.flatMap((words) => {
    const start = words.slice(0, path.length).every((word, index) => index === 0 || word === path[index - 1])
      ? path.length
      : 0;
    const names = (word: string): boolean =>
      word
        .replace(/^\((.*)\)$/, '$1')
        .split('|')
        .includes(name);
    const after = words.findIndex((word, index) => index >= start && names(word));
    const at = after >= 0 ? after : words.findIndex((word) => word.endsWith(`-${name}`) && !word.startsWith('-'));
    return at < 0 ? [] : [words.slice(at + 1)];
  });
  // A command that is another's synonym shows the other's name.
  const forms =
    own.length > 0 ? own : lines.map((words) => words.slice(1 + leadingLiterals(words.slice(1, 1 + path.length))));
  return forms.map((words) => parseForm(words.join(' ')));
}

/** The literal words that may come first in a form, each with the forms that follow it. */
export function branchesOf(forms: readonly Form[], takesValue: (flag: string) => boolean): Map<string, Form[]> {
  const found = new Map<string, Form[]>();
  for (const form of forms) {
    for (const [name, rest] of literalStarts(form, takesValue)) found.set(name, [...(found.get(name) ?? []), rest]);
  }
  return found;
}

/** Whether an element holds only options, with their values. */
export function holdsOnlyOptions(element: Element): boolean {
  if (isWord(element)) return isFlag(element) || isOptionsMark(element);
  return element.branches.every(([first]) => first !== undefined && holdsOnlyOptions(first));
}

/** Whether a form shows any option. */
export function showsOptions(form: Form): boolean {
  return wordsIn(form).some((word) => isFlag(word) || isOptionsMark(word));
}

function literalStarts(form: Form, takesValue: (flag: string) => boolean): [string, Form][] {
  const at = form.findIndex((element) => !holdsOnlyOptions(element));
  const [before, first, rest] = [form[at - 1], form[at], form.slice(at + 1)];
  if (first === undefined || first.repeats || (isWord(before) && isFlag(before) && takesValue(before.text))) return [];
  if (isWord(first)) return LITERAL.test(first.text) ? [[first.text, rest]] : [];
  return first.branches.flatMap((branch) => literalStarts([...branch, ...rest], takesValue));
}

// The program may be served from one of its own subcommands, whose name then leads every line.
function programWords(lines: readonly (readonly string[])[]): number {
  const [first = []] = lines;
  const shared = leadingLiterals(
    first.slice(1).filter((word, index) => lines.every((words) => words[index + 1] === word) || word === ''),
  );
  const isFollowedByOptions = /^\[(-|<?options|flags|command)/i.test(first[1 + shared] ?? '');
  return 1 + (isFollowedByOptions && shared <= leadingLiterals(first.slice(1)) ? shared : 0);
}

function leadingLiterals(words: readonly string[]): number {
  const other = words.findIndex((word) => !LITERAL.test(word));
  return other < 0 ? words.length : other;
}
