import { type Command, InvalidArgumentError } from 'commander';
import * as z from 'zod/mini';
import { AMOUNT, fromCents, toCents } from './money.js';

/** Checks an amount and gives it two decimals. */
export function parseAmount(text: string): string {
  if (!AMOUNT.test(text)) throw new InvalidArgumentError('Write it like 1250.50, with at most two decimals.');
  return fromCents(toCents(text));
}

/** Checks a percentage. */
export function parseRate(text: string): string {
  if (!AMOUNT.test(text) || Number(text) > 100) throw new InvalidArgumentError('Give a percentage from 0 to 100.');
  return text;
}

/** Checks a calendar date. */
export function parseDate(text: string): string {
  if (!z.iso.date().safeParse(text).success) throw new InvalidArgumentError('Give a real date, as YYYY-MM-DD.');
  return text;
}

/** Checks a number of days. */
export function parseDays(text: string): number {
  if (!/^\d{1,3}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 0 to 999.');
  return Number(text);
}

/** Checks the name of a profile or a client. */
export function parseName(text: string): string {
  if (text !== text.trim() || !/^\P{Cc}{1,80}$/u.test(text)) {
    throw new InvalidArgumentError('Give one line of 1 to 80 characters, with no space at either end.');
  }
  return text;
}

/** Adds the options of a `Period`. */
export function withPeriod(command: Command): Command {
  return command
    .option('--from <date>', 'First day, as YYYY-MM-DD', parseDate)
    .option('--to <date>', 'Last day, as YYYY-MM-DD', parseDate);
}
