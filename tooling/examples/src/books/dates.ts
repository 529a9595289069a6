const DAY_MILLISECONDS = 86_400_000;

/** A span of days, with both ends included. A missing end is open. */
export interface Period {
  readonly from?: string;
  readonly to?: string;
}

/** The local date, as YYYY-MM-DD. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The date that many days later. */
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MILLISECONDS).toISOString().slice(0, 10);
}

/** The entries that are dated in a period. */
export function during<Entry extends { date: string }>(period: Period, entries: readonly Entry[]): Entry[] {
  return entries.filter(({ date }) => date >= (period.from ?? date) && date <= (period.to ?? date));
}
