/** Any value that JSON can carry. */
export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

export const READINESSES = ['ready', 'incomplete', 'none', 'degraded'] as const;

/** `incomplete`: the profile lacks something. `none`: no profile is active. `degraded`: the probe failed. */
export type Readiness = (typeof READINESSES)[number];

/** On whose behalf the served program would act. */
export type Identity = {
  /** The label that a person chose, never a raw id. */
  readonly active_profile: string | null;
  readonly readiness: Readiness;
  readonly next_action: string | null;
  readonly facts: Readonly<Record<string, Json>>;
};

/** The identity where nothing is known and nothing went wrong. */
export function noIdentity(): Identity {
  return { active_profile: null, readiness: 'none', next_action: null, facts: {} };
}
