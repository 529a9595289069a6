import { inert } from '../terminal/colour.js';

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** HTML that is ours. Any plain string is someone's text. */
export interface Markup {
  readonly html: string;
}

type MarkupPart = Markup | string | number | false | undefined | readonly MarkupPart[];

/** A template in which every value is escaped unless it is `Markup`. `false` and `undefined` give nothing. */
export function html(literals: TemplateStringsArray, ...parts: readonly MarkupPart[]): Markup {
  return { html: literals.reduce((text, literal, index) => text + render(parts[index - 1]) + literal) };
}

/** `17,000 verbs`. */
export function amount(number: number, noun?: string): string {
  return [number.toLocaleString('en'), ...(noun ? [number === 1 ? noun : `${noun}s`] : [])].join(' ');
}

function render(part: MarkupPart): string {
  if (part === false || part === undefined) return '';
  if (typeof part !== 'object') return inert(String(part)).replace(/[&<>"]/g, (found) => ENTITIES[found] ?? found);
  return 'html' in part ? part.html : part.map(render).join('');
}
