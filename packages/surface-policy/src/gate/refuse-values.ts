import type { Effect } from '@verbport/schema-core';
import type { Entry } from '../entry.js';
import { passedFlags } from '../passed-flags.js';
import { deny, type Gate } from './admit.js';
import { findBreach, type LimitContext } from './constraints.js';
import type { GateRequest, Refusal } from './decision.js';
import { isSupplied, type ReceivedValues } from './received.js';
import type { TimedTest } from './time-limit.js';

/** A parsed call, as the rules on values see it. */
export interface ValuedCall {
  readonly entry: Entry;
  readonly request: GateRequest;
  readonly effect: Effect;
  readonly received: ReceivedValues;
  /** What names a file of further options, if anything does. */
  readonly optionsFile?: string;
}

/** Refuses a call whose handler could get a denied parameter, or a value that breaks a constraint. */
export function refuseValues(gate: Gate, call: ValuedCall, timed: TimedTest): Refusal | undefined {
  return (
    refuseOptionsFile(gate, call) ??
    refuseDenied(gate, call) ??
    refuseStdin(gate, call) ??
    refuseBreaches(gate, call, timed) ??
    refusePassedFlags(gate, call)
  );
}

function refuseOptionsFile({ ruledOf }: Gate, { entry, effect, optionsFile }: ValuedCall): Refusal | undefined {
  if (!optionsFile) return undefined;
  const { denied, limits } = ruledOf(entry);
  const limit = limits.find(({ parameter }) => !parameter.readsOptions);
  const rule = ([...denied.values()][0] ?? limit?.constraint.selector)?.rule;
  if (!rule) return undefined;
  const cause = `${optionsFile} may make "${entry.id}" read options from a file, which its rules cannot see (${rule}).`;
  return deny(`${cause} Give each option in the call itself.`, rule, effect);
}

function refuseDenied({ ruledOf }: Gate, { entry, effect, received }: ValuedCall): Refusal | undefined {
  for (const [parameter, { rule }] of ruledOf(entry).denied) {
    const own = received(parameter);
    const setter = own.unseen ? 'stdin' : own.impliedBy && isSupplied(parameter, own) && `"${own.impliedBy}"`;
    if (!setter) continue;
    const message = `${setter} would set "${parameter.name}" of "${entry.id}", which is denied by the operator (${rule}).`;
    return deny(`${message} Leave it out.`, rule, effect);
  }
  return undefined;
}

// A program may read from stdin the very values that its rules limit.
function refuseStdin({ rules, ruledOf }: Gate, { entry, effect, request }: ValuedCall): Refusal | undefined {
  if (!request.stdin || rules.allowStdin.onVerb(entry).length > 0) return undefined;
  const [constraint] = ruledOf(entry).whole.parameters.flatMap((one) => rules.constraints.onParameter(entry, one));
  const message = `"${entry.id}" has rules on its values, so it takes no stdin. The operator can list it under "allowStdin".`;
  return constraint && deny(message, constraint.selector.rule, effect);
}

function refuseBreaches({ ruledOf, options }: Gate, call: ValuedCall, timed: TimedTest): Refusal | undefined {
  const { entry, effect, received, request } = call;
  const context: LimitContext = {
    isInFolders: (path, folders) => options.isWithin?.(path, folders, entry.source, request.cwd) ?? false,
    spellFolder: (folder) => options.spellFolder?.(folder, entry.source, request.cwd) ?? folder,
    timed,
  };
  const breaches = ruledOf(entry).limits.flatMap((limit) => {
    const { parameter, constraint } = limit;
    const wanted = findBreach(limit, received(parameter), context);
    const { rule } = constraint.selector;
    const hint = constraint.within
      ? ' Write it plainly: no "~", list of paths, or glob but a "*" in the last part.'
      : '';
    return wanted
      ? [{ rule, message: `"${parameter.name}" of "${entry.id}" must be ${wanted} (${rule}).${hint}` }]
      : [];
  });
  return breaches[0] && deny(breaches.map(({ message }) => message).join('\n'), breaches[0].rule, effect);
}

function refusePassedFlags({ rules, ruledOf }: Gate, { entry, effect, received }: ValuedCall): Refusal | undefined {
  if (!rules.deny.hasFlags(entry) && !rules.constraints.hasFlags(entry)) return undefined;
  for (const parameter of ruledOf(entry).whole.parameters) {
    for (const passed of passedFlags(parameter, received(parameter).values)) {
      const rule = (rules.deny.onFlag(entry, passed)[0] ?? rules.constraints.onFlag(entry, passed)[0])?.selector.rule;
      if (rule) return deny(`"${parameter.name}" of "${entry.id}" may not pass on ${passed} (${rule}).`, rule, effect);
    }
  }
  return undefined;
}
