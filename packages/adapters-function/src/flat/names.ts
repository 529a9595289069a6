import { snakeCase } from '@verbport/schema-core';

/** The dotted name of a nested field, in the ASCII snake_case that clients accept. */
export function flatName(keys: readonly string[]): string {
  return keys.map(segment).join('.');
}

/** Whether input under a field's own spelling would miss its flat name, so that the spelling must be an alias. */
export function needsAlias(keys: readonly string[]): boolean {
  return keys.some((key) => key.includes('.') || snakeCase(key) !== segment(key)) || /^[A-Z]$/.test(keys.join('.'));
}

function segment(key: string): string {
  const plain = snakeCase(key.normalize('NFD').replace(/\p{M}/gu, '')) || key;
  return (
    snakeCase(plain.replace(/[^a-z0-9_]/gu, (character) => `_u${character.codePointAt(0)?.toString(16)}_`)) || 'arg'
  );
}
