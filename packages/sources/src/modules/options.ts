import type { SourcePlan } from '../open-options.js';

/** Which module to serve, and how its functions run. */
export interface ModulePlan extends SourcePlan {
  readonly file: string;
}
