import type { HereDoc } from 'unbash';
import { unsupported } from './unsupported.js';

/** The text that a here-document gives its command. */
export function hereDocumentText({ operator, delimiter, body, closing }: HereDoc): string {
  if (!delimiter || !closing) return unsupported('openHereDocument');
  const stripTabs = (text: string): string => (operator === '<<-' ? text.replace(/(^|\n)\t+/g, '$1') : text);
  if (delimiter.quoted) return stripTabs(body.text);
  if (body.parts?.some(({ type }) => type !== 'Literal') || hidesExpansion(body.text))
    return unsupported('hereDocument');
  // Bash joins continued lines before it strips tabs, and reads the other escapes last.
  const joined = body.text.replace(/\\./gs, (pair) => (pair === '\\\n' ? '' : pair));
  return stripTabs(joined).replace(/\\([$`\\])/g, '$1');
}

/** Whether bash would find an expansion in text that the parser takes for plain: `$[`, or a `$` that ends a continued line. */
export function hidesExpansion(text: string): boolean {
  return [...text.matchAll(/\\.|\$(\[|\\\n)/gs)].some(([match]) => match.startsWith('$'));
}
