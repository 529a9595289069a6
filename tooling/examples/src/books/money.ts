/** An amount as it is typed and stored. It is never a floating-point number. */
export const AMOUNT = /^\d{1,15}(\.\d{1,2})?$/;

/** An amount in hundredths. */
export function toCents(amount: string): bigint {
  const [whole = '', fraction = ''] = amount.split('.');
  return BigInt(whole + fraction.padEnd(2, '0'));
}

/** Hundredths as an amount with two decimals. */
export function fromCents(cents: bigint): string {
  const digits = (cents < 0n ? -cents : cents).toString().padStart(3, '0');
  return `${cents < 0n ? '-' : ''}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

/** The exact total of some amounts. */
export function sum(amounts: readonly string[]): string {
  return fromCents(amounts.reduce((total, amount) => total + toCents(amount), 0n));
}

/** A percentage of an amount, with half a cent rounded up. */
export function percentOf(amount: string, rate: string): string {
  return fromCents((toCents(amount) * toCents(rate) + 5000n) / 10_000n);
}
