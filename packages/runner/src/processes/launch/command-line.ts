import type { Failure } from '@verbport/schema-core';

interface LengthLimits {
  readonly each: number;
  readonly total: number;
  /** What the system adds to each argument: a pointer and a terminator, or quotes and a space. */
  readonly overhead: number;
  readonly encoding: 'utf8' | 'latin1';
}

const LINUX: LengthLimits = { each: 131_071, total: 2_097_152, overhead: 9, encoding: 'utf8' };
const OTHER_UNIX: LengthLimits = { each: 1_048_576, total: 1_048_576, overhead: 9, encoding: 'utf8' };
// Windows counts UTF-16 units, which is what `latin1` measures.
const WINDOWS: LengthLimits = { each: 32_766, total: 32_766, overhead: 3, encoding: 'latin1' };

/** Why the system would refuse these arguments, if it would. It starts nothing, so it can come before an approval. */
export function checkCommandLine(
  argv: readonly string[],
  platform: NodeJS.Platform = process.platform,
): Failure | undefined {
  const limits = platform === 'linux' ? LINUX : platform === 'win32' ? WINDOWS : OTHER_UNIX;
  let total = 0;
  for (const argument of argv) {
    const size = Buffer.byteLength(argument, limits.encoding);
    if (size > limits.each) return tooLarge(`One argument is ${size} bytes, and this system allows ${limits.each}.`);
    if (argument.includes('\0')) {
      const message = 'An argument holds a NUL character, which no command line can carry.';
      return { status: 'refused', code: 'unsafe_value', message };
    }
    total += size + limits.overhead;
  }
  if (total <= limits.total) return undefined;
  return tooLarge(`The command line is ${total} bytes, and this system allows ${limits.total}.`);
}

/** The refusal of a command line that is too long. */
export function tooLarge(cause: string): Failure {
  const message = `${cause} Pass large values through stdin or a file, or split the call.`;
  return { status: 'refused', code: 'too_large', message };
}
