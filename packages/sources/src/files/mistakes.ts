import type { JsonDocument } from './json-document.js';

const MOST_SHOWN = 10;

/** Something wrong with one value of a file. */
export interface Mistake {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

/** One line for each mistake: the file and line, the key, and the cause. */
export function describeMistakes({ placeOf }: JsonDocument, mistakes: readonly Mistake[]): string {
  const lines = mistakes.slice(0, MOST_SHOWN).map(({ path, message }) => {
    const key = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`)).join('');
    return `${placeOf(path)}: ${key ? `${key.replace(/^\./, '')}: ` : ''}${message}`;
  });
  if (mistakes.length > MOST_SHOWN) lines.push(`And ${mistakes.length - MOST_SHOWN} more.`);
  return lines.join('\n');
}
