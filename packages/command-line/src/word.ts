import type { CommandExpansionPart, Word, WordPart } from 'unbash';
import { hereDocumentText, hidesExpansion } from './here-document.js';
import { LAST_STATUS, type LineWord } from './line.js';
import { unsupported } from './unsupported.js';

/** A run of a word's characters. Quoted ones are never a wildcard or a tilde. */
interface Segment {
  readonly text: string;
  readonly isQuoted: boolean;
}

const ASSIGNMENT = /^[A-Za-z_]\w*\+?=/;

/** A word as bash would pass it on, short of matching files. */
export function plainWord(word: Word, home: string, { readsStatus = false } = {}): LineWord {
  const segments = expandTildes(
    merge(word.parts?.flatMap((part) => segmentsOf(part, readsStatus)) ?? splitEscapes(word.text)),
    home,
  );
  if (segments.some(({ text, isQuoted }) => !isQuoted && text.includes('$['))) return unsupported('arithmetic');
  const text = segments.map((segment) => segment.text).join('');
  if (!segments.some(({ text, isQuoted }) => !isQuoted && /[*?[]/.test(text))) return { text };
  const glob = segments.map(({ text, isQuoted }) => (isQuoted ? text.replace(/[^/]/gsu, '\\$&') : text)).join('');
  return { text, glob };
}

function segmentsOf(part: WordPart, readsStatus = false): Segment[] {
  const isStatus = ({ type, text }: WordPart): boolean => readsStatus && type === 'SimpleExpansion' && text === '$?';
  if (isStatus(part)) return [quoted(LAST_STATUS)];
  switch (part.type) {
    case 'Literal':
      return splitEscapes(part.text);
    case 'Glob':
      return part.parts ? [bare('['), ...part.parts.flatMap((one) => segmentsOf(one)), bare(']')] : [bare(part.text)];
    case 'SingleQuoted':
      return [quoted(part.value)];
    case 'AnsiCQuoted':
      return part.value.includes('\uFFFD') ? unsupported('bytes') : [quoted(part.value)];
    case 'DoubleQuoted':
      return [quoted(part.parts.map((one) => (isStatus(one) ? LAST_STATUS : textInQuotes(one))).join(''))];
    case 'LocaleString':
      return unsupported('translated');
    case 'SimpleExpansion':
    case 'ParameterExpansion':
      return unsupported('variable');
    case 'CommandExpansion':
      return unsupported('substitution');
    case 'ArithmeticExpansion':
      return unsupported('arithmetic');
    case 'ProcessSubstitution':
      return unsupported('process');
    case 'ExtendedGlob':
      return unsupported('extendedGlob');
    case 'BraceExpansion':
      return unsupported('braces');
  }
}

function textInQuotes(part: WordPart): string {
  if (part.type === 'Literal') return hidesExpansion(part.text) ? unsupported('variable') : part.value;
  if (part.type === 'CommandExpansion') return catOutput(part);
  return unsupported(part.type === 'ArithmeticExpansion' ? 'arithmetic' : 'variable');
}

// `"$(cat <<'EOF' … EOF)"` is how agents write a text of many lines. Its output is known without running anything.
function catOutput({ script }: CommandExpansionPart): string {
  const [statement, another] = script && !script.errors?.length ? script.commands : [];
  const command = another || statement?.background ? undefined : statement?.command;
  if (command?.type !== 'Command' || command.name?.text !== 'cat') return unsupported('substitution');
  const [document, ...rest] = [...command.prefix, ...command.suffix];
  if (document?.type !== 'HereDoc' || document.descriptor || rest.length > 0) return unsupported('substitution');
  const text = hereDocumentText(document);
  let end = text.length;
  while (text[end - 1] === '\n') end--;
  return text.slice(0, end);
}

function splitEscapes(text: string): Segment[] {
  if (hidesExpansion(text)) return unsupported('variable');
  return text.split(/(\\.)/su).flatMap((piece, index) => {
    if (index % 2 === 0) return piece === '' ? [] : [bare(piece)];
    return piece === '\\\n' ? [] : [quoted(piece.slice(1))];
  });
}

function merge(segments: readonly Segment[]): Segment[] {
  const merged: Segment[] = [];
  for (const { text, isQuoted } of segments) {
    const before = merged.at(-1)?.isQuoted === isQuoted ? merged.pop() : undefined;
    merged.push({ text: (before?.text ?? '') + text, isQuoted });
  }
  return merged;
}

// A tilde is home at the start of a word. In a word like `NAME=value` it is home after the `=` and after each `:`.
function expandTildes(segments: readonly Segment[], home: string): Segment[] {
  const name = segments[0]?.isQuoted ? undefined : ASSIGNMENT.exec(segments[0]?.text ?? '')?.[0];
  return segments.flatMap((segment, index) => {
    const { text, isQuoted } = segment;
    if (isQuoted) return [segment];
    const expanded: Segment[] = [];
    let done = 0;
    for (const { index: at } of text.matchAll(/~/g)) {
      const isStart = index === 0 && at === (name?.length ?? 0);
      if (!isStart && !(name && text[at - 1] === ':')) continue;
      // Any quote before the first slash keeps the tilde as it is.
      if (index < segments.length - 1 && !(name ? /[/:]/ : /\//).test(text.slice(at))) continue;
      if (!/^[/:]?$/.test(text.slice(at + 1, at + 2))) return unsupported('tilde');
      expanded.push(bare(text.slice(done, at)), quoted(home));
      done = at + 1;
    }
    return [...expanded, bare(text.slice(done))];
  });
}

function bare(text: string): Segment {
  return { text, isQuoted: false };
}

function quoted(text: string): Segment {
  return { text, isQuoted: true };
}
