import type { Parameter } from '../catalog.js';
import { preview } from './limits.js';
import { meansAbsent, parseValue } from './parse-value.js';

/** A parameter as the call's own cases have it. */
export interface InForce {
  readonly parameter: Parameter;
  /** The case that changed it, such as `when "action" is "add"`. */
  readonly condition?: string;
  /** That case does not take it. */
  readonly isExcluded?: boolean;
}

/** Applies the case that each deciding parameter selects. `sent` gives the raw value under a parameter's name. */
export function applyCases(parameters: readonly Parameter[], sent: (name: string) => unknown): Map<string, InForce> {
  const inForce = new Map<string, InForce>(parameters.map((parameter) => [parameter.name, { parameter }]));
  const deciders = parameters.filter(({ cases }) => cases);
  // The list grows as it is walked, since a case may hold a deciding parameter of its own.
  for (const decider of deciders) {
    const { name, cases = [] } = decider;
    const raw = sent(name);
    const parsed = meansAbsent(decider, raw) ? undefined : parseValue(decider, raw);
    const chosen = cases.find(({ when, whenAbsent }) =>
      parsed ? parsed.ok && when.includes(parsed.value) : whenAbsent,
    );
    if (!chosen) continue;
    const condition = `when "${name}" is ${parsed?.ok ? preview(parsed.value) : 'absent'}`;
    for (const parameter of cases.flatMap((each) => each.parameters)) {
      inForce.set(parameter.name, { parameter, condition, isExcluded: true });
    }
    for (const parameter of chosen.parameters) inForce.set(parameter.name, { parameter, condition });
    deciders.push(...chosen.parameters.filter((parameter) => parameter.cases));
  }
  return inForce;
}
