import { StringDecoder } from 'node:string_decoder';

/**
 * Sends what is written to stdout and stderr to whatever `destination` gives at that moment, so that calls that
 * run side by side each get their own prints. Where it gives nothing, the write goes ahead.
 */
export function redirectPrints(destination: () => ((text: string) => void) | undefined): void {
  for (const stream of [process.stdout, process.stderr]) {
    const write = stream.write.bind(stream) as (...values: unknown[]) => boolean;
    const decoder = new StringDecoder();
    stream.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
      const print = destination();
      if (!print) return write(chunk, ...rest);
      print(typeof chunk === 'string' ? chunk : decoder.write(chunk));
      const callback = rest.at(-1);
      if (typeof callback === 'function') process.nextTick(callback);
      return true;
    };
  }
}
