import type { Json } from '@verbport/schema-core';

/** What a text parses to. It has no `value` if parsing would change a number. */
export interface Parsed {
  readonly value?: Json;
}

/** Parses JSON, or JSON Lines as a list. `undefined` if the text is neither. */
export function parseExactly(text: string): Parsed | undefined {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  return parse(text) ?? (lines.length > 1 ? parse(`[${lines.join()}]`) : undefined);
}

function parse(text: string): Parsed | undefined {
  let isExact = true;
  try {
    const value: Json = JSON.parse(text, (_key, member) => {
      if (typeof member === 'number' && Math.abs(member) > Number.MAX_SAFE_INTEGER) isExact = false;
      return member;
    });
    return isExact ? { value } : {};
  } catch {
    return undefined;
  }
}
