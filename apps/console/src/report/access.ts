import { type Effect, inSchemaOrder, type Parameter } from '@verbport/schema-core';
import type { Entry, Surface, VerbView } from '@verbport/surface-policy';

/** What the gate does with a call. */
export type Action = VerbView['standing']['action'];

/** What one persona may do with one verb. */
export interface PersonaAccess {
  readonly action: Action;
  readonly rule: string;
  /** Where a parameter can make the decision stricter: that decision, and the parameters. */
  readonly raised?: { readonly action: Action; readonly by: readonly string[] };
}

/** A parameter under the policy. */
export interface ParameterAccess {
  readonly parameter: Parameter;
  readonly isDenied: boolean;
  readonly raisesTo?: Effect;
}

/** A verb under the policy, with one verdict for each column of the report. */
export interface VerbAccess {
  readonly id: string;
  readonly summary: string;
  readonly aliases: readonly string[];
  readonly effect: Effect;
  readonly isDeclared: boolean;
  readonly parameters: readonly ParameterAccess[];
  readonly verdicts: readonly PersonaAccess[];
}

const EFFECTS: readonly Effect[] = ['read', 'write', 'destructive'];
const STRICTNESS: readonly Action[] = ['allow', 'ask', 'refuse'];

/** Asks the gate itself about one verb, under each persona's surface, so that the report cannot differ from the server. */
export function judgeVerb(entry: Entry, surface: Surface, columns: readonly Surface[]): VerbAccess {
  const { verb, effect, changes, isDeclared } = surface.view(entry);
  const parameters = inSchemaOrder(entry.verb.parameters).map((original): ParameterAccess => {
    const parameter = verb.parameters.find(({ name }) => name === original.name);
    // The policy hides the default of a secret, but only among the parameters that it shows.
    if (!parameter) return { parameter: { ...original, default: undefined }, isDenied: true };
    const own = changes.filter((change) => change.parameters.includes(original.name));
    const higher = EFFECTS.slice(EFFECTS.indexOf(effect) + 1);
    return {
      parameter,
      isDenied: false,
      raisesTo: higher.findLast((one) => own.some((change) => change.effect === one)),
    };
  });
  const verdicts = columns.map((column) => judgeFor(column, entry, parameters));
  return { id: entry.id, summary: verb.summary, aliases: verb.aliases ?? [], effect, isDeclared, parameters, verdicts };
}

function judgeFor(column: Surface, entry: Entry, parameters: readonly ParameterAccess[]): PersonaAccess {
  const { standing, standingAt } = column.view(entry);
  const { action, rule } = standing;
  const stricter = parameters.flatMap(({ parameter, raisesTo: effect }) => {
    if (!effect) return [];
    const raised = standingAt(effect).action;
    return STRICTNESS.indexOf(raised) > STRICTNESS.indexOf(action) ? [{ raised, name: parameter.name }] : [];
  });
  const worst = STRICTNESS.findLast((one) => stricter.some(({ raised }) => raised === one));
  if (!worst) return { action, rule };
  const by = stricter.filter(({ raised }) => raised === worst).map(({ name }) => name);
  return { action, rule, raised: { action: worst, by } };
}
