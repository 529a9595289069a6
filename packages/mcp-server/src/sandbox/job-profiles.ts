import type { Job } from '@verbport/runner';
import type { SandboxProfile } from '@verbport/schema-core';

/** The profile that each sandboxed job runs in, which every report on it names. */
export const jobProfiles = new WeakMap<Job, SandboxProfile | undefined>();
