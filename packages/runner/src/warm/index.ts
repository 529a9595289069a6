import type { Pool } from '../child/pool.js';
import type { Launch } from '../launch/launch.js';

/** The pool of a program that can be started warm. */
export function createPool(_launch: Launch, _options: { readonly warm?: boolean }): Pool | undefined {
  return undefined;
}
