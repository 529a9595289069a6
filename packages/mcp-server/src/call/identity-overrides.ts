import { elementsOf, ownField } from '@verbport/schema-core';
import type { Scope } from '../host.js';
import { type Plan, verbSteps } from './plan.js';

/**
 * The parameters by which a call would act as another profile, each as `context=prod`, with secrets masked. One that
 * names the active profile overrides nothing.
 */
export function identityOverrides({ surface }: Scope, plan: Plan, active?: string | null): string[] {
  const overrides = verbSteps(plan).flatMap(({ entry, call, identityOverrides = [] }) =>
    identityOverrides.flatMap((name) => {
      const value = ownField(surface.mask(entry, call.input), name);
      // It is implied by another option, or may come from a file.
      if (value === undefined) return [name];
      const others = elementsOf(value).filter((one) => one !== active);
      return others.map((one) => `${name}=${typeof one === 'string' ? one : JSON.stringify(one)}`);
    }),
  );
  return [...new Set(overrides)];
}
