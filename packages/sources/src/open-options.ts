import type { Launch, SandboxSettings } from '@verbport/schema-core';
import type { ResolvedSource } from './description.js';
import type { Seal } from './sandboxing.js';

/** How a source is opened. */
export interface OpenOptions {
  /** What the description's paths are relative to. By default, the present folder. */
  readonly folder?: string;
  /** By default, this user's folder for caches. With `false`, nothing is cached. */
  readonly cacheFolder?: string | false;
  /** Reads the source again, whatever is cached. */
  readonly refresh?: boolean;
  /** Variables that hold the server's own secrets. No child inherits them. */
  readonly withholdEnv?: readonly string[];
  /** The server's `guard` setting. The source gets the shipped pack for its program, and a sandbox where one works. */
  readonly guard?: boolean;
  /** The server's `sandbox` setting. A source that has a sandbox is read sealed, and so is a call that brings no wrap. */
  readonly sandbox?: boolean | SandboxSettings;
  /** More files that no sandboxed call may change, such as the config. */
  readonly protect?: readonly string[];
  /** Ends the reading. */
  readonly signal?: AbortSignal;
  /** By default, warnings go to stderr. */
  readonly onWarning?: (message: string) => void;
  /** Told what is being read, in one line that replaces the last. */
  readonly onProgress?: (message: string) => void;
}

/** All that reading and serving a source needs: its description with the variables read, and how it is opened. */
export interface SourcePlan extends Omit<ResolvedSource, 'env' | 'sandbox'>, OpenOptions {
  readonly env?: Readonly<Record<string, string>>;
  /** What every process of the source starts from: calls, probes, hosts of functions and the identity probe. */
  readonly launch: Launch;
  /** Present if the source has a sandbox. */
  readonly seal?: Seal;
}
