import type { Launch, LaunchWrap } from '@verbport/schema-core';
import type { OptionsOf, processKeys } from '../../keys.js';

/** Which program to run, where, and for how long. `keys.ts` describes each key. */
export interface ProgramOptions extends OptionsOf<typeof processKeys> {
  readonly command: readonly string[];
  /** Never inherited, like `VERBPORT_TOKEN`, `VERBPORT_SURFACE` and `VERBPORT_PERSONA`. */
  readonly withholdEnv?: readonly string[];
}

/** The same, with what only code can give. */
export interface LaunchOptions extends ProgramOptions {
  /** Starts each of its processes through another program, such as a sandbox. */
  readonly wrap?: LaunchWrap;
  /** What `planLaunch` made of these options, so that several users of one program cannot differ. */
  readonly launch?: Launch;
}
