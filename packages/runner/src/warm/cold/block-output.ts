/** The private handle of a standard stream. One that is a file has none. */
interface Handled {
  readonly _handle?: { readonly setBlocking?: (isOn: boolean) => void };
}

/**
 * Makes this process's prints wait for their reader, as they do on a terminal. Node otherwise queues what does not fit
 * in a pipe, and `process.exit` drops that queue without a word.
 */
export function blockOutput(): void {
  for (const stream of [process.stdout, process.stderr]) (stream as Handled)._handle?.setBlocking?.(true);
}
