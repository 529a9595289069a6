import type { TextRange } from '@verbport/schema-core';

const BEGIN = '-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----';
// Each line may have a few characters around it, such as a diff's sign, a line number or a quote.
const HEADERS = '[^\\n]{0,8}(?:\\n[^\\n]{0,100}){0,3}?';
const BODY = '(?:\\n[^\\n]{0,200}?[A-Za-z0-9+/=]{60,}[^\\n]{0,8}){1,200}';
const END = '(?:\\n[^\\n]{0,280}){1,3}?-----END [A-Z ]{0,30}-----';
const KEY = new RegExp(`${BEGIN}${HEADERS}${BODY}(?:${END})?`, 'g');
const KEY_START = new RegExp(`^${BEGIN}`);

/** Private keys as tools print them: in a diff, with line numbers, or cut short. The rule set knows only whole ones. */
export function findPrivateKeys(text: string): TextRange[] {
  return [...text.matchAll(KEY)].map(({ 0: key, index }) => [index, index + key.length]);
}

/** Where a private key starts whose last line has not come yet, or -1. */
export function startOfOpenKey(text: string): number {
  const start = text.lastIndexOf('-----BEGIN ');
  if (start < 0 || !KEY_START.test(text.slice(start))) return -1;
  const end = text.indexOf('-----END ', start);
  return end >= 0 && text.includes('\n', end) ? -1 : start;
}
