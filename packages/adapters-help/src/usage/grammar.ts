import { insideOf, splitOutsideBrackets, wordsOf } from './brackets.js';

/** One element of a usage line. */
export type Element = Word | Group;

/** A flag, a literal or a placeholder, as written. */
export interface Word {
  readonly text: string;
  readonly repeats: boolean;
}

/** Brackets, or alternatives. */
export interface Group {
  readonly branches: readonly Form[];
  readonly isOptional: boolean;
  readonly repeats: boolean;
}

/** One way to call a command. */
export type Form = readonly Element[];

const ELLIPSIS = /(?:\.{2,3}|…)$/;
const OPTIONS_MARK = /^<?(?!-\w )-?(?:[\w/-]+[ _-])*(?:options?|flags?|opts|switches)(?:\.{3})?>?$/i;

/** Parses a usage line, or a part of one. */
export function parseForm(text: string): Form {
  const branches = parseBranches(text);
  return branches.length === 1 ? (branches[0] ?? []) : [{ branches, isOptional: false, repeats: false }];
}

/** Whether an element is a word. */
export function isWord(element: Element | undefined): element is Word {
  return element !== undefined && 'text' in element;
}

/** Whether a word is a flag. */
export function isFlag(word: Word): boolean {
  return /^[([]*--?[^-]/.test(word.text);
}

/** Whether a word stands for the options as a whole, as `[flags]` does. */
export function isOptionsMark(word: Word): boolean {
  return OPTIONS_MARK.test(word.text);
}

/** Every word of a form, at any depth. */
export function wordsIn(form: Form): Word[] {
  return form.flatMap((element) => (isWord(element) ? [element] : element.branches.flatMap(wordsIn)));
}

function parseBranches(text: string): Form[] {
  // In `-t rsa | dsa | ecdsa` the bars part the values of the flag.
  const valued = text.replace(/^\+\|-/, '-').replace(/^(-\w+) ([a-z][\w-]*(?: \| [a-z][\w-]*){2,})$/, '$1 ($2)');
  return splitOutsideBrackets(valued.trim(), /\s+\|\s*|\|\s+|(?<=\s[^\s-]\S*)\|(?=-)/y).map(parseSequence);
}

function parseSequence(text: string): Form {
  const elements: Element[] = [];
  for (const word of wordsOf(text)) {
    const previous = /^\[?(\.{3}|…)\]?$/.test(word) ? elements.pop() : undefined;
    elements.push(previous ? { ...previous, repeats: true } : parseElement(word));
  }
  return elements;
}

function parseElement(word: string): Element {
  const alternatives = splitOutsideBrackets(word, /\|/y);
  // In `--mode=a|b` the bar belongs to the value.
  const valued = alternatives.findIndex((text) => /^\(?-.*=/.test(text));
  if (valued >= 0) alternatives.push(alternatives.splice(valued).join('|'));
  if (alternatives.length > 1) {
    return { branches: alternatives.map((text) => [parseElement(text)]), isOptional: false, repeats: false };
  }
  const text = word.replace(ELLIPSIS, '');
  const repeats = text !== word || /^<(\.{3}.*|.*(\.{2,3}|…))>$|^\.{3}\w/.test(word);
  // Braces may hold one name, or the choices of one positional.
  const inside = /^\{([^\s|]+|\w[\w.-]*(\|\w[\w.-]*)+)\}$/.test(text) ? undefined : insideOf(text, '[({');
  if (inside === undefined) return { text, repeats };
  const isMark = OPTIONS_MARK.test(inside.replace(ELLIPSIS, '').trim());
  const phrase = isMark ? 'options' : /^[a-z]+ (?:to|of|or) [a-z ]+$/.exec(inside)?.[0];
  const branches = phrase ? [[{ text: phrase, repeats: false }]] : parseBranches(inside);
  return { branches, isOptional: text.startsWith('['), repeats };
}
