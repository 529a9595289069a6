/** One thing that is wrong with a call's input. */
export interface Fault {
  readonly parameter?: string;
  /** The cause and the way out, in whole sentences. */
  readonly message: string;
}

/** Every fault of an input, found at once. */
export interface Faults {
  readonly ok: false;
  readonly faults: readonly Fault[];
}

/** A bad set-up. Nothing else is thrown on purpose. */
export interface SetupError extends Error {
  readonly name: 'SetupError';
  readonly code: string;
}

/** Makes the error for a bad set-up. The message names the cause and the way out. */
export function setupError(code: string, message: string): SetupError {
  return Object.assign(new Error(message), { name: 'SetupError' as const, code });
}

/** Tells a bad set-up from a bug, by shape, since one install may hold two versions of this package. */
export function isSetupError(error: unknown): error is SetupError {
  return error instanceof Error && error.name === 'SetupError';
}

/** The message of whatever was thrown. */
export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}

/** The message of a refusal, as its reader gets it. */
export function refusalText(message: string): string {
  return `${message}${message.includes('\n') ? '\n' : ' '}Nothing was run.`;
}
