import type { Redirection as ParsedRedirection } from 'unbash';
import { hereDocumentText } from './here-document.js';
import type { Redirection } from './line.js';
import { unsupported } from './unsupported.js';
import { plainWord } from './word.js';

/** What `2>&1` says. */
export const ERRORS_TO_OUTPUT: Redirection = { fd: 2, sameAs: 1 };

/** One redirection as its plain parts: `&>file` is `>file 2>&1`. */
export function plainRedirections(node: ParsedRedirection, home: string): Redirection[] {
  const { descriptor, operator } = node;
  const isInput = operator.startsWith('<');
  const fd = descriptor ? descriptor.type === 'FileDescriptor' && descriptor.value : isInput ? 0 : 1;
  if (isInput && fd !== 0) return unsupported('descriptor');
  if (node.type === 'HereDoc') return [{ fd: 0, text: hereDocumentText(node) }];
  if (!node.target) return unsupported('descriptor');
  const { text, glob } = plainWord(node.target, home);
  if (node.type === 'HereString') return [{ fd: 0, text: `${text}\n` }];
  if (glob !== undefined) return unsupported('globTarget');
  if (operator === '<') return [{ fd: 0, file: text }];
  if (fd !== 1 && fd !== 2) return unsupported('descriptor');
  if (operator === '>&' && (text === '1' || text === '2')) return [{ fd, sameAs: text === '1' ? 1 : 2 }];
  const isBoth = operator.includes('&');
  if (operator === '>&' && (fd === 2 || /^\d*-?$/.test(text))) return unsupported('descriptor');
  const sameAs = text === '/dev/stdout' ? 1 : text === '/dev/stderr' ? 2 : undefined;
  const own: Redirection = sameAs ? { fd, sameAs } : { fd, file: text, append: operator.endsWith('>>') };
  return isBoth ? [own, ERRORS_TO_OUTPUT] : [own];
}
