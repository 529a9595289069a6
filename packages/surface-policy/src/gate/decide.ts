import { asTyped, type Effect, type Fault, findParameter, type Parameter, parseInput } from '@verbport/schema-core';
import { callEffect } from '../effects/call-effect.js';
import type { Ruling } from '../effects/ruling.js';
import { verbEffect } from '../effects/verb-effect.js';
import type { Entry } from '../entry.js';
import type { RuledVerb } from '../rules/ruled-verb.js';
import { admit, admitVerb, deny, type Gate } from './admit.js';
import type { Decision, GateRequest, Refusal } from './decision.js';
import { judgedDefaults } from './judged-defaults.js';
import { refuseUnlisted, withRedirection, withUnlisted } from './line-effects.js';
import { findOptionsFile } from './options-file.js';
import { receive } from './received.js';
import { refuseValues } from './refuse-values.js';
import { timedTests } from './time-limit.js';

const MOST_FAULTS_SHOWN = 20;

/** The gate. A forbidden verb is refused before its input is read, so that the refusal never depends on the input. */
export function decide(gate: Gate, entry: Entry, request: GateRequest): Decision {
  const mildest = admitVerb(gate, entry, request.readOnly);
  if (mildest.action === 'refuse') return mildest;
  const ruled = gate.ruledOf(entry);
  const parsed = parseInput(request.words ? asTyped(ruled.accepted) : ruled.accepted, request.input);
  if (!parsed.ok) {
    const refusal = refuseInput(entry, ruled, parsed.faults, verbEffect(gate.rules, entry).effect);
    // Mending the input would be wasted on a tool that cannot run the verb.
    return (refusal.code === 'invalid_arguments' && refuseChange(gate, entry, request, mildest)) || refusal;
  }
  const input = { ...ruled.fixed, ...parsed.input };
  const optionsFile = findOptionsFile(ruled, input, request.words);
  const received = receive(ruled.whole, input, { ...request, readsOptionsFile: optionsFile !== undefined });
  const timed = timedTests(gate.options);
  const ruling = withUnlisted(
    callEffect(gate.rules, entry, ruled, { received, hasStdin: Boolean(request.stdin), timed }),
    request,
  );
  const permit = withRedirection(gate, entry, request, admit(gate, entry, ruling, request.readOnly));
  if (permit.action === 'refuse') return permit;
  const call = { entry, request, effect: ruling.effect, received, optionsFile };
  const refusal =
    refuseValues(gate, call, timed) ??
    refuseUnlisted(gate, entry, request, ruling.effect) ??
    refuseChange(gate, entry, request, permit.effect === ruling.effect ? ruling : permit);
  if (refusal) return refusal;

  const overriding = ruled.whole.parameters
    .filter((one) => gate.rules.identityParameters.onParameter(entry, one).length > 0)
    .filter((one) => received(one).origin !== 'default' || received(one).unseen);
  const hasPaths = ruled.limits.some(({ constraint }) => constraint.within);
  return {
    ...permit,
    rules: permit.action === 'ask' ? [...new Set([permit.rule, ...ruling.destructiveRules])] : [],
    verb: ruled.whole,
    input: { ...input, ...judgedDefaults(ruled, received) },
    ...(overriding.length > 0 && { identityOverrides: overriding.map(({ name }) => name) }),
    ...(hasPaths && { recheck: () => refuseValues(gate, call, timedTests(gate.options)) }),
  };
}

function refuseChange({ options }: Gate, entry: Entry, request: GateRequest, ruling: Ruling): Refusal | undefined {
  const { effect, rule } = ruling;
  if (!request.readOnly || effect === 'read') return undefined;
  const execute = options.toolNames?.execute ?? 'execute';
  const message = `"${entry.id}" is ${effect} (${rule}), and this tool runs only reads. Use ${execute}.`;
  return { action: 'refuse', code: 'not_read_only', message, effect, rule };
}

function refuseInput(entry: Entry, { whole, denied }: RuledVerb, faults: readonly Fault[], effect: Effect): Refusal {
  for (const { parameter: key = '' } of faults) {
    const isInGroup = ({ name }: Parameter): boolean => name.startsWith(`${key}.`);
    const parameter = findParameter(whole, key) ?? whole.parameters.find(isInGroup);
    const selector = parameter && denied.get(parameter);
    if (!selector) continue;
    const message = `"${parameter.name}" of "${entry.id}" is denied by the operator (${selector.rule}). Leave it out.`;
    return deny(message, selector.rule, effect);
  }
  const lines = faults.slice(0, MOST_FAULTS_SHOWN).map(({ message }) => `- ${message}`);
  if (faults.length > lines.length) lines.push(`- And ${faults.length - lines.length} more.`);
  const message = [`Invalid arguments for "${entry.id}":`, ...lines].join('\n');
  return { action: 'refuse', code: 'invalid_arguments', message, rule: 'its schema', effect };
}
