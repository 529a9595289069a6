import type { Json } from '@verbport/schema-core';

const STRING_OR_NUMBER = /"(?:[^"\\]|\\.)*"|\d[\d.eE+-]*/g;

/** What a text parses to. It has no `value` if parsing would change a number. */
export interface ParsedJson {
  readonly value?: Json;
}

/** Parses JSON, or JSON Lines as a list. `undefined` if the text is neither. */
export function parseExactly(text: string): ParsedJson | undefined {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  return parse(text) ?? (lines.length > 1 ? parse(`[${lines.join()}]`) : undefined);
}

function parse(text: string): ParsedJson | undefined {
  try {
    const value: Json = JSON.parse(text);
    return (text.match(STRING_OR_NUMBER) ?? []).every((token) => token[0] === '"' || survives(token)) ? { value } : {};
  } catch {
    return undefined;
  }
}

function survives(written: string): boolean {
  const number = Number(written);
  return number <= Number.MAX_SAFE_INTEGER && significantDigits(written) === significantDigits(String(number));
}

function significantDigits(number: string): string {
  return number.replace(/e.*|\./gi, '').match(/[1-9](.*[1-9])?/)?.[0] ?? '';
}
