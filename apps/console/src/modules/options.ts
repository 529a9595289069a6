import type { ProgramOptions } from '@verbport/runner';

/** Which module to serve, and how its functions run. */
export interface ModuleOptions
  extends Pick<ProgramOptions, 'cwd' | 'env' | 'inheritEnv' | 'withholdEnv' | 'timeoutSeconds'> {
  readonly file: string;
  readonly name: string;
  /** Without it nothing is cached. */
  readonly cacheFolder?: string;
  /** Reads the module again, whatever is cached. */
  readonly refresh?: boolean;
  /** Ends the reading of the module. */
  readonly signal?: AbortSignal;
  readonly onWarning?: (message: string) => void;
}
