import { inlineText, isInlineMacro, NO_SPACE } from './mdoc.js';
import { activeLines, macroArguments, unescapeRoff } from './roff-text.js';

const MARGIN = 7;
const STEP = 4;
const SPACE_AROUND_GLUE = new RegExp(` *${NO_SPACE}[ ${NO_SPACE}]*`, 'g');

/** A page in the making. */
interface PartialPage {
  readonly lines: string[];
  /** The words of the line that is being filled. */
  words: string;
  /** How many lists or indented blocks are open. */
  depth: number;
  /** The text belongs to a term above it. */
  hangs: boolean;
  /** What the next line of text is, if it is not running text. */
  awaits?: 'term' | 'heading' | undefined;
  /** Line ends in the source are line ends on the page. */
  keepsLines: boolean;
  /** The last line is a term. */
  endsInTerm?: boolean;
  chapter: string;
  program: string;
}

/**
 * The text of a manual page in the man or mdoc format, laid out as `man` does it, except that no line is wrapped and a
 * term always has a line of its own. Starting `man` costs a hundred times as much, and git has 150 pages.
 */
export function renderRoff(source: string): string {
  const layout: PartialPage = {
    lines: [],
    words: '',
    depth: 0,
    hangs: false,
    keepsLines: false,
    chapter: '',
    program: '',
  };
  for (const line of activeLines(source)) {
    const request = /^[.']\s*(\w*)\s*(.*)/.exec(line);
    if (request) obey(layout, request[1] ?? '', macroArguments(request[2] ?? ''));
    else if (line.trim() === '') endParagraph(layout);
    else write(layout, unescapeRoff(line) + (line.endsWith('\\c') ? NO_SPACE : ''));
  }
  endLine(layout);
  return layout.lines.join('\n');
}

function obey(layout: PartialPage, macro: string, args: readonly string[]): void {
  if (/^(B|I|SM|SB)$/.test(macro)) write(layout, args.join(' '));
  else if (/^[BIR]{2}$/.test(macro)) write(layout, args.join(''));
  else if (macro === 'OP') write(layout, `[${args.join(' ')}]`);
  else if (/^S[HhSs]$/.test(macro)) startChapter(layout, args.join(' '), /h/i.test(macro));
  else if (/^(TP|TQ|IP|It)$/.test(macro)) startItem(layout, macro, args);
  else if (isInlineMacro(macro)) writeInline(layout, macro, args);
  else if (/^(PP|P|LP|HP|SY|sp|Pp)$/.test(macro)) {
    endParagraph(layout);
    if (macro !== 'sp' && macro !== 'Pp') layout.hangs = false;
    if (macro === 'SY') write(layout, args.join(' '));
  } else if (/^(br|ti|RS|RE|Bl|El|nf|fi|EX|EE|Bd|Ed)$/.test(macro)) {
    endLine(layout);
    if (/^(nf|fi|EX|EE|Bd|Ed)$/.test(macro)) layout.keepsLines = /^(nf|EX|Bd)$/.test(macro);
    if (macro === 'RS' || (macro === 'Bl' && layout.hangs)) layout.depth++;
    if (macro === 'RE' || macro === 'El') layout.depth = Math.max(layout.depth - 1, 0);
    if (/^(RS|RE|El)$/.test(macro)) layout.hangs = false;
  }
}

function startChapter(layout: PartialPage, title: string, isTop: boolean): void {
  endParagraph(layout);
  Object.assign(layout, { depth: 0, hangs: false, keepsLines: false, awaits: title === '' ? 'heading' : undefined });
  if (isTop) layout.chapter = title.toUpperCase();
  if (title !== '') layout.lines.push(isTop ? layout.chapter : `   ${title}`);
}

function startItem(layout: PartialPage, macro: string, args: readonly string[]): void {
  const term = macro === 'IP' ? (args[0] ?? '') : macro === 'It' ? inlineText(args, layout.program) : undefined;
  // Terms with no text between them are stacked, and share the text that follows.
  if (macro === 'TQ' || (layout.endsInTerm && layout.words === '')) endLine(layout);
  else endParagraph(layout);
  // With no term, or only a bullet, it is one more paragraph of the list.
  const hasTerm = term === undefined || /[\p{L}\p{N}]|-\S/u.test(term);
  layout.hangs = !hasTerm;
  layout.awaits = hasTerm ? 'term' : undefined;
  if (term && hasTerm) write(layout, term, args.at(-1) === 'Xo');
}

function writeInline(layout: PartialPage, macro: string, args: readonly string[]): void {
  if (macro === 'Nm') layout.program ||= args[0] ?? '';
  if (macro === 'Nm' && layout.chapter === 'SYNOPSIS') endLine(layout);
  const continuesTerm = layout.awaits === 'term' && macro !== 'Xc';
  write(layout, inlineText([macro, ...args], layout.program), continuesTerm);
}

function write(layout: PartialPage, text: string, continuesTerm = false): void {
  if (layout.awaits === 'heading') {
    startChapter(layout, text, true);
    return;
  }
  if (text.startsWith(' ') && !layout.awaits) endLine(layout);
  layout.endsInTerm = false;
  layout.words += layout.words === '' ? text : ` ${text.trim()}`;
  if (layout.words === '' || continuesTerm || text.endsWith(NO_SPACE)) return;
  if (layout.awaits || layout.keepsLines) endLine(layout);
  if (layout.awaits) Object.assign(layout, { awaits: undefined, hangs: true, endsInTerm: true });
}

function endLine(layout: PartialPage): void {
  const indent = ' '.repeat(MARGIN + STEP * (layout.depth + Number(layout.hangs)));
  if (layout.words.trim() !== '') layout.lines.push(indent + layout.words.replace(SPACE_AROUND_GLUE, '').trimEnd());
  layout.words = '';
}

function endParagraph(layout: PartialPage): void {
  endLine(layout);
  if (layout.lines.at(-1)?.startsWith(' '.repeat(MARGIN))) layout.lines.push('');
}
