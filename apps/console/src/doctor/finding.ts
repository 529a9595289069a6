import { inert, paint } from '../terminal/colour.js';

const STYLES = { ok: 'green', warning: 'yellow', error: 'red' } as const;

/** The result of one check. Only an error fails the command. */
export type Finding = { readonly check: string; readonly message: string } & (
  | { readonly level: 'ok' }
  | { readonly level: 'warning' | 'error'; readonly fix: string }
);

/** A finding as a person reads it. */
export function renderFinding(finding: Finding): string {
  const { level, check, message } = finding;
  const text = level === 'ok' ? message : `${message}\nFix: ${finding.fix}`;
  return `${paint(STYLES[level], level.padEnd(8))}${check.padEnd(10)}${inert(text).replaceAll('\n', `\n${' '.repeat(18)}`)}`;
}
