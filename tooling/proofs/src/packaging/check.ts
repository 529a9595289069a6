/** One row of the proof's table. It fails by throwing. */
export interface Check {
  readonly title: string;
  readonly run: () => unknown;
}
