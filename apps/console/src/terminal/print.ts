import { inert, paint } from './colour.js';

const ERASE_LINE = '\r\x1b[K';
let isProgressShown = false;

/** Writes a command's answer to stdout. */
export function print(text: string): void {
  clearProgress();
  if (text !== '') process.stdout.write(text.endsWith('\n') ? text : `${text}\n`);
}

/** Writes a command's answer for a program to read. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** Tells the person something on stderr, since stdout may carry the protocol. */
export function tell(text: string): void {
  clearProgress();
  process.stderr.write(`${text}\n`);
}

/** Tells the person of something that works less well than it could. */
export function warn(message: string): void {
  tell(`${paint('yellow', 'warning:', process.stderr)} ${inert(message)}`);
}

/** Tells the person why the command stopped. */
export function complain(message: string): void {
  tell(`${paint('red', 'error:', process.stderr)} ${inert(message)}`);
}

/** Shows one line that the next replaces. Without a terminal it shows nothing. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return;
  const line = inert(text.replace(/\s+/g, ' ')).slice(0, (process.stderr.columns || 80) - 1);
  process.stderr.write(ERASE_LINE + paint('dim', line, process.stderr));
  isProgressShown = true;
}

/** Takes the progress line away. */
export function clearProgress(): void {
  if (isProgressShown) process.stderr.write(ERASE_LINE);
  isProgressShown = false;
}

/** Whether someone is at a terminal, to see a question and answer it. */
export function isPersonPresent(): boolean {
  return process.stdin.isTTY && process.stderr.isTTY;
}
