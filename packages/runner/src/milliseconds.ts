/** Seconds as a timer's delay. Node fires at once when a delay passes 2^31 ms, so a longer one is held to that. */
export function milliseconds(seconds: number): number {
  return Math.min(Math.max(seconds * 1000, 0), 2 ** 31 - 1);
}
