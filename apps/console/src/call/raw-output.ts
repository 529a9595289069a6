import type { Source } from '@verbport/schema-core';
import { clearProgress } from '../terminal/print.js';

/** Has a source's output go to the console's own streams, whole and as it is written, and not into the result. */
export function withRawOutput<Given extends Source>(source: Given): Given {
  const execute: Source['execute'] = (call, context) =>
    source.execute(call, {
      ...context,
      write(stream, chunk) {
        clearProgress();
        process[stream].write(chunk);
      },
    });
  return { ...source, execute, program: source.program && { ...source.program, output: 'text' } };
}
