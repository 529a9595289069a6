/** Ends a run as failed, with the reason on stderr and no stack trace. */
export function reportError(error: unknown): void {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
