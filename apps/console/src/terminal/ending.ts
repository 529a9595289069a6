import { constants } from 'node:os';
import { isatty } from 'node:tty';
import { clearProgress, complain } from './print.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const stopper = new AbortController();
const cleanUps: (() => unknown)[] = [];
let isSignalExpected = false;
let onHangUp: (() => void) | undefined;
let outputError: Error | undefined;
let ending: Promise<never> | undefined;

/** Aborts when the console starts to end, for whatever reason. */
export const endSignal: AbortSignal = stopper.signal;

/** Has the console finish this before it ends. The last added runs first. */
export function beforeEnd(cleanUp: () => unknown): void {
  cleanUps.push(cleanUp);
}

/** From now on a signal is the normal way to end, with status 0, as it is for a server. */
export function expectSignal(): void {
  isSignalExpected = true;
}

/** From now on SIGHUP calls this and does not end the console, unless it means that our terminal has closed. */
export function takeHangUps(listener: () => void): void {
  onHangUp = listener;
}

/** Makes a signal or a closed pipe end the console in good order. A second Ctrl-C ends it at once. */
export function watchForEnd(): void {
  for (const signal of SIGNALS) {
    const status = 128 + constants.signals[signal];
    process.on(signal, () => {
      const hasLostTerminal = process.stderr.isTTY && !isatty(process.stderr.fd);
      if (signal === 'SIGHUP' && onHangUp && !hasLostTerminal && !ending) return onHangUp();
      return ending && signal === 'SIGINT' ? process.exit(status) : exit(isSignalExpected ? 0 : status);
    });
  }
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') outputError ??= error;
    void exit(Number(process.exitCode ?? 0));
  });
  process.stderr.on('error', () => {});
}

/** Ends the process once all that it started has ended. The first reason wins: later ones are only its effects. */
export function exit(status: number, explain?: () => void): Promise<never> {
  ending ??= Promise.resolve().then(async () => {
    clearProgress();
    explain?.();
    stopper.abort();
    for (let cleanUp = cleanUps.pop(); cleanUp; cleanUp = cleanUps.pop()) await Promise.allSettled([cleanUp()]);
    await Promise.all([process.stdout, process.stderr].map(flush));
    // A write that failed, as to a full disk, says so only on a later turn.
    await new Promise(setImmediate);
    if (outputError) complain(`The output could not be written (${outputError.message}).`);
    return process.exit(outputError ? 1 : status);
  });
  return ending;
}

function flush(stream: NodeJS.WriteStream): Promise<unknown> | undefined {
  return stream.writableLength > 0 ? new Promise((resolve) => stream.write('', resolve)) : undefined;
}
