import type { Launch, LaunchWrap } from '@verbport/schema-core';

/** Which program to run, where, and for how long. */
export interface ProgramOptions {
  /** The executable and its fixed arguments. It never goes through a shell. */
  readonly command: readonly string[];
  /** The present folder by default. */
  readonly cwd?: string;
  /** Set on top of what is inherited. */
  readonly env?: Readonly<Record<string, string>>;
  /** An allow-list: only these and PATH are inherited. A final `*` matches any ending. */
  readonly inheritEnv?: readonly string[];
  /** Never inherited, like `VERBPORT_TOKEN`, `VERBPORT_SURFACE` and `VERBPORT_PERSONA`. */
  readonly withholdEnv?: readonly string[];
  /** An hour by default for a call, and 30 s for a probe. */
  readonly timeoutSeconds?: number;
  /** Exit statuses that count as success, besides 0. */
  readonly successExitCodes?: readonly number[];
}

/** The same, with what only code can give. */
export interface LaunchOptions extends ProgramOptions {
  /** What it prints, as a `TextDecoder` label. UTF-8 by default. */
  readonly encoding?: string;
  /** Starts each of its processes through another program, such as a sandbox. */
  readonly wrap?: LaunchWrap;
  /** What `planLaunch` made of these options, so that several users of one program cannot differ. */
  readonly launch?: Launch;
}
