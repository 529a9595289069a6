import type { ResolvedSource } from '../description.js';
import type { OpenOptions } from '../open-options.js';

/** Which module to serve, and how its functions run. */
export interface ModuleOptions extends Partial<ResolvedSource>, OpenOptions {
  readonly file: string;
  readonly name: string;
}
