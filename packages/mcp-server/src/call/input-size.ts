import { fromJsonText } from '@verbport/schema-core';
import type { Refused } from '../result.js';

const MAX_LENGTH = 2_000_000;
const MAX_DEPTH = 32;
const MAX_VALUES = 50_000;

/** Refuses input that is too large or too deep, without recursion and without reading more of it than the limits. */
export function findExcess(input: unknown): Refused | undefined {
  const waiting = [{ value: input, depth: 0 }];
  let length = 0;
  let count = 0;
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { value, depth } = next;
    if (typeof value === 'string') length += value.length;
    if (length > MAX_LENGTH) return tooLarge(`is over ${MAX_LENGTH.toLocaleString('en')} characters`);
    if (depth + (typeof value === 'string' ? depthOfJsonText(value) : 0) > MAX_DEPTH) {
      return tooLarge(`is nested more than ${MAX_DEPTH} deep`);
    }
    if (typeof value !== 'object' || value === null) continue;
    const keys = Object.keys(value);
    count += keys.length;
    if (count > MAX_VALUES) return tooLarge(`has more than ${MAX_VALUES.toLocaleString('en')} values`);
    if (!Array.isArray(value)) length += keys.join('').length;
    for (const member of Object.values(value)) waiting.push({ value: member, depth: depth + 1 });
  }
  return undefined;
}

// Arguments and maps may arrive as JSON text, which is parsed later.
function depthOfJsonText(text: string): number {
  if (text.length <= 2 * MAX_DEPTH || !/^\s*\{/.test(text)) return 0;
  let level = [fromJsonText(text)];
  let depth = 0;
  for (; level.length > 0 && depth <= MAX_DEPTH; depth++) {
    level = level.flatMap((value) => (typeof value === 'object' && value !== null ? Object.values(value) : []));
  }
  return depth - 1 + (level.length > 0 ? 1 : 0);
}

function tooLarge(cause: string): Refused {
  return { code: 'too_large', message: `The input ${cause}. Send less, or pass the path of a file.` };
}
