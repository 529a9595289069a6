/** The arguments of one call to `process.emitWarning`. */
export type Warning = Parameters<typeof process.emitWarning>;

const held: Warning[] = [];

/** Keeps Node's warnings from being emitted, until the function that it returns is called and gives them. */
export function catchWarnings(): () => Warning[] {
  const { emitWarning } = process;
  const caught: Warning[] = [];
  process.emitWarning = ((...warning: Warning) => void caught.push(warning)) as typeof emitWarning;
  return () => {
    process.emitWarning = emitWarning;
    return caught;
  };
}

/** Keeps warnings that a cold start would give too, for when the call has come. */
export function holdWarnings(warnings: readonly Warning[]): void {
  held.push(...warnings);
}

/** Emits the warnings that were held. */
export function releaseWarnings(): void {
  for (const warning of held.splice(0)) process.emitWarning(...warning);
}
