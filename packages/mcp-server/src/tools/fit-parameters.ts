import { flagOf, type Parameter, type Verb } from '@verbport/schema-core';
import { escapeHidden } from './escape-hidden.js';
import { firstThatFit } from './first-that-fit.js';
import { type LineStyle, parameterLines } from './parameter-lines.js';

// Where not all parameters fit, this part of the room explains the first ones, and the rest names others.
const EXPLAINED_SHARE = 2 / 3;
const BRIEF: LineStyle = { help: 70, choices: 12 };
const READABLE: readonly LineStyle[] = [{ help: 2000, choices: 500 }, { help: 200, choices: 50 }, BRIEF];
const TERSE: readonly LineStyle[] = [
  { help: 25, choices: 10 },
  { help: 0, choices: 5 },
];

/** How much text there is room for, in tokens or in bytes. */
export interface Room {
  readonly size: number;
  readonly costOf: (text: string) => number;
}

/** A line for each parameter, with as much help as fits. With `mayDropHelp` that can be none. */
export function fitAll(
  verb: Verb,
  parameters: readonly Parameter[],
  { size, costOf }: Room,
  mayDropHelp: boolean,
): string[] | undefined {
  for (const style of mayDropHelp ? [...READABLE, ...TERSE] : READABLE) {
    const lines = linesOf(verb, parameters, style);
    if (costOf(lines.join('\n')) <= size) return lines;
  }
  return undefined;
}

/** The first parameters get a line each, the next ones only their flags, and the rest are counted. */
export function fitFirst(
  verb: Verb,
  ranked: readonly Parameter[],
  { size, costOf }: Room,
): { lines: string[]; unseen: number } {
  const explained = firstThatFit(linesOf(verb, ranked, BRIEF), size * EXPLAINED_SHARE, (line) => costOf(`${line}\n`));
  const rest = ranked.slice(explained.length).map((one) => escapeHidden(flagOf(one) ?? one.offFlag ?? one.name));
  const named = firstThatFit(rest, size - costOf(explained.join('\n')), (name) => costOf(` ${name}`));
  return {
    lines: named.length > 0 ? [...explained, `Also: ${named.join(' ')}`] : explained,
    unseen: rest.length - named.length,
  };
}

/** A text's tokens, a little overestimated. Loading a real tokenizer would take longer than the server's start. */
export function countTokens(text: string): number {
  return text.match(/[A-Z]?[a-z]{1,7}|[A-Z]{1,3}|\d{1,3}|--|[^ ]/gu)?.length ?? 0;
}

function linesOf(verb: Verb, parameters: readonly Parameter[], style: LineStyle): string[] {
  const lines = parameterLines({ ...verb, parameters }, { ...style, hasFlags: true });
  return parameters.map(({ name }) => escapeHidden(lines.get(name) ?? ''));
}
