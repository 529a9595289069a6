import type { Parameter } from '../catalog.js';
import { nearest } from '../nearest.js';
import { flagOf } from '../spelling.js';

const MOST_SUGGESTED = 3;
const MOST_LISTED = 30;

/** Says that a flag is unknown, and names the nearest among these parameters. */
export function unknownFlag(spelling: string, parameters: readonly Parameter[]): string {
  const shown = spelling.split(/\s/, 1)[0]?.slice(0, 60) ?? '';
  const flags = parameters.flatMap((one) => [flagOf(one) ?? [], one.offFlag ?? [], one.flagAliases ?? []].flat());
  const close = nearestFlags(shown, flags);
  if (close.length > 0) return `Unknown flag ${shown}. Did you mean ${close.join(' or ')}?`;
  const main = parameters.flatMap((one) => flagOf(one) ?? one.offFlag ?? []);
  if (main.length === 0) return `Unknown flag ${shown}. This command takes none.`;
  const more = main.length > MOST_LISTED ? ` and ${main.length - MOST_LISTED} more, which --help lists` : '';
  return `Unknown flag ${shown}. It takes: ${main.slice(0, MOST_LISTED).join(', ')}${more}.`;
}

function nearestFlags(spelling: string, flags: readonly string[]): string[] {
  const left = new Set(flags);
  const close: string[] = [];
  for (let flag = nearest(spelling, left); flag && close.length < MOST_SUGGESTED; flag = nearest(spelling, left)) {
    close.push(flag);
    left.delete(flag);
  }
  const parts = spelling.split('-').filter((part) => part.length > 2);
  const related = [...left].filter((flag) => flag.split('-').some((part) => parts.includes(part)));
  return [...close, ...related].slice(0, MOST_SUGGESTED);
}
