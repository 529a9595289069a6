/** The variable that marks all that one child starts, however far it moves from its parent and its group. */
export const MARK_VARIABLE = 'VERBPORT_CALL';

/** A child, which leads its own session and group, with all that it started. */
export interface ProcessTree {
  readonly pid: number;
  readonly mark: string;
  /** The child is a sandbox's own process, whose end would kill the rest with no time to tidy up. */
  readonly hasSupervisor?: boolean;
}

/** A mark that no other tree has: this process and the present moment. */
export function newMark(): string {
  return `${process.pid}-${process.hrtime.bigint()}`;
}

/** When a mark was made, in hundredths of a second since the system started, as Linux dates processes. */
export function markedAt(mark: string): number {
  return Math.floor(Number(mark.split('-')[1]) / 1e7);
}
