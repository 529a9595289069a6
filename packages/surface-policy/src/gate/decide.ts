import {
  type Effect,
  type Fault,
  findParameter,
  type JsonObject,
  ownField,
  type Parameter,
  parseInput,
} from '@verbport/schema-core';
import { callEffect, type Ruling } from '../effects/effect.js';
import type { Entry } from '../entry.js';
import { passedFlags } from '../passed-flags.js';
import type { IsWithin } from '../policy.js';
import { fitsFlag, selectsVerb } from '../rules/selector.js';
import type { Shape } from '../rules/shape.js';
import { admit, deny, type Standing } from './admit.js';
import { findBreach, judgedDefaults } from './constraints.js';
import type { Decision, GateRequest, Refusal } from './decision.js';

const MOST_FAULTS_SHOWN = 20;

/** All that the gate knows beyond the request. */
export interface Gate extends Standing {
  readonly shapeOf: (entry: Entry) => Shape;
  readonly isWithin: IsWithin;
}

/** The gate. A forbidden verb is refused before its input is read, so that the refusal never depends on the input. */
export function decide(gate: Gate, entry: Entry, request: GateRequest): Decision {
  const standing = admit(gate, entry);
  if (standing.action === 'refuse') return standing;
  const shape = gate.shapeOf(entry);
  const parsed = parseInput(shape.accepted, request.input);
  if (!parsed.ok) {
    const refusal = refuseInput(entry, shape, parsed.faults, standing.effect);
    // Mending the input would be wasted on a tool that cannot run the verb.
    return (refusal.code === 'invalid_arguments' && refuseChange(entry, request, standing)) || refusal;
  }
  const input = { ...shape.fixed, ...parsed.input };
  const ruling = callEffect(gate.rules, entry, shape.whole, input);
  const permit = admit(gate, entry, ruling);
  if (permit.action === 'refuse') return permit;
  const breach =
    refuseValues(gate, entry, input, ruling.effect) ??
    refusePassedFlags(gate, entry, input, ruling.effect) ??
    refuseStdin(gate, entry, request, ruling.effect);
  const sent = { ...input, ...judgedDefaults(shape.limits, input) };
  return breach ?? refuseChange(entry, request, ruling) ?? { ...permit, verb: shape.whole, input: sent };
}

function refuseChange(entry: Entry, { readOnly }: GateRequest, { effect, rule }: Ruling): Refusal | undefined {
  if (!readOnly || effect === 'read') return undefined;
  const message = `"${entry.id}" is ${effect} (${rule}), and this tool runs only reads. Use execute.`;
  return { action: 'refuse', code: 'not_read_only', message, effect, rule };
}

function refuseInput(entry: Entry, shape: Shape, faults: readonly Fault[], effect: Effect): Refusal {
  for (const { parameter: key = '' } of faults) {
    const isInGroup = ({ name }: Parameter): boolean => name.startsWith(`${key}.`);
    const parameter = findParameter(shape.whole, key) ?? shape.whole.parameters.find(isInGroup);
    const selector = parameter && shape.denied.get(parameter);
    if (!selector) continue;
    const message = `"${parameter.name}" of "${entry.id}" is denied by the operator (${selector.rule}). Leave it out.`;
    return deny(message, selector.rule, effect);
  }
  const lines = faults.slice(0, MOST_FAULTS_SHOWN).map(({ message }) => `- ${message}`);
  if (faults.length > lines.length) lines.push(`- And ${faults.length - lines.length} more.`);
  const message = [`Invalid arguments for "${entry.id}":`, ...lines].join('\n');
  return { action: 'refuse', code: 'invalid_arguments', message, rule: 'its schema', effect };
}

function refuseValues(gate: Gate, entry: Entry, input: JsonObject, effect: Effect): Refusal | undefined {
  const breaches = gate.shapeOf(entry).limits.flatMap((limit) => {
    const { name } = limit.parameter;
    const wanted = findBreach(limit, ownField(input, name), (path, folders) =>
      gate.isWithin(path, folders, entry.source),
    );
    const { rule } = limit.constraint.selector;
    return wanted ? [{ rule, message: `"${name}" of "${entry.id}" must be ${wanted} (${rule}).` }] : [];
  });
  return breaches[0] && deny(breaches.map(({ message }) => message).join('\n'), breaches[0].rule, effect);
}

function refusePassedFlags(gate: Gate, entry: Entry, input: JsonObject, effect: Effect): Refusal | undefined {
  const { deny: denied, constraints } = gate.rules;
  const selectors = [...denied, ...constraints.map(({ selector }) => selector)].filter((one) =>
    selectsVerb(one, entry),
  );
  for (const parameter of gate.shapeOf(entry).whole.parameters) {
    for (const passed of passedFlags(parameter, ownField(input, parameter.name))) {
      const rule = selectors.find(({ flag }) => flag && fitsFlag(flag, passed))?.rule;
      if (rule) return deny(`"${parameter.name}" of "${entry.id}" may not pass on ${passed} (${rule}).`, rule, effect);
    }
  }
  return undefined;
}

// A program may read from stdin the very values that its rules limit.
function refuseStdin(gate: Gate, entry: Entry, { stdin }: GateRequest, effect: Effect): Refusal | undefined {
  const rule = gate.shapeOf(entry).limits[0]?.constraint.selector.rule;
  if (!stdin || !rule || gate.rules.allowStdin.some((selector) => selectsVerb(selector, entry))) return undefined;
  const message = `"${entry.id}" has rules on its values, so it takes no stdin. The operator can list it under "allowStdin".`;
  return deny(message, rule, effect);
}
