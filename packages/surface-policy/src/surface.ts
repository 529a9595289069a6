import { type Catalog, type Effect, type JsonObject, setupError, toolNames, type Verb } from '@verbport/schema-core';
import { highestEffectOf, verbEffect } from './effects/effect.js';
import { type Entry, listEntries } from './entry.js';
import { admit } from './gate/admit.js';
import { decide } from './gate/decide.js';
import type { Decision, GateRequest, Permit, Refusal } from './gate/decision.js';
import { maskInput } from './gate/secrets.js';
import { refuseUnknown } from './gate/unknown-command.js';
import { createLookup } from './lookup.js';
import { once, oncePerKey } from './once.js';
import type { IsWithin, Policy } from './policy.js';
import { checkRules } from './rules/check-rules.js';
import { compilePolicy, type Rules } from './rules/compile.js';
import { selectsVerb } from './rules/selector.js';
import { searchableVerb, shapeVerb } from './rules/shape.js';
import { createSearchIndex } from './search/index.js';
import { resolveSurfaceMode, type SurfaceMode } from './surface-mode.js';
import { groupToolsets } from './toolsets.js';

/** What one persona sees, finds and may run. What is advertised never changes what is permitted. */
export interface Surface {
  readonly mode: SurfaceMode;
  readonly persona?: string;
  /** Every verb, permitted or not. */
  readonly entries: readonly Entry[];
  /** The same catalogs, index and policy under another persona, or under none. */
  readonly withPersona: (persona: string | undefined) => Surface;
  readonly permitted: () => readonly Entry[];
  readonly hasReadVerb: () => boolean;
  /** The verbs to list as tools, with these toolsets active. */
  readonly advertised: (toolsets?: Iterable<string>) => readonly Entry[];
  /** Each toolset's permitted verbs. */
  readonly toolsets: () => ReadonlyMap<string, readonly Entry[]>;
  /** Permitted verbs that match, best first. */
  readonly search: (query: string) => readonly Entry[];
  /** The verb that an id, alias, tool name or dotted key names, permitted or not. */
  readonly find: (command: string) => Entry | Refusal;
  readonly view: (entry: Entry) => VerbView;
  readonly toolName: (entry: Entry) => string;
  /** The gate. */
  readonly decide: (entry: Entry, request: GateRequest) => Decision;
  /** Input fit to echo, parsed or not. */
  readonly mask: (entry: Entry | undefined, input: Readonly<Record<string, unknown>>) => JsonObject;
}

/** A verb as the policy presents it. */
export interface VerbView {
  /** With no denied parameter, and limits written into the rest. */
  readonly verb: Verb;
  /** With no parameter supplied. */
  readonly effect: Effect;
  /** The highest that its parameters could raise it to. */
  readonly highestEffect: Effect;
  readonly isDeclared: boolean;
  /** The decision with no parameter supplied. */
  readonly standing: Permit | Refusal;
}

/** What a surface needs from its host. */
export interface SurfaceOptions {
  /** Needed by a `within` constraint, since this package touches no file. */
  readonly isWithin?: IsWithin;
  /** Tool names that no verb may take. */
  readonly reservedNames?: readonly string[];
}

/** Checks a policy against catalogs and gives its surface. A bad policy is a `SetupError`. The rest is built on demand. */
export function createSurface(
  catalogs: Catalog | readonly Catalog[],
  policy: Policy = {},
  options: SurfaceOptions = {},
): Surface {
  const all = 'verbs' in catalogs ? [catalogs] : catalogs;
  const mode = resolveSurfaceMode(policy.surface);
  const entries = listEntries(all);
  const rules = compilePolicy(policy);
  checkRules(rules, entries, all);
  const isWithin = options.isWithin ?? withoutFolders(rules);
  const naming = { maxLength: policy.toolNameLength, reserved: options.reservedNames };
  const names = once(() =>
    toolNames(
      entries.map(({ id }) => id),
      naming,
    ),
  );
  const toolName = ({ id }: Entry): string => names().get(id) ?? id;
  const lookup = createLookup(entries, toolName);
  const shapeOf = oncePerKey((entry: Entry) => shapeVerb(rules, entry));
  const groups = once(() => groupToolsets(rules, entries));
  const index = once(() =>
    createSearchIndex(entries.map((entry) => ({ entry, source: entry.source, verb: searchableVerb(rules, entry) }))),
  );

  const withPersona = oncePerKey((persona: string | undefined): Surface => {
    checkPersona(policy, persona);
    const gate = { rules, persona, shapeOf, isWithin };
    const standingOf = oncePerKey((entry: Entry) => admit(gate, entry));
    const isOpen = !rules.readOnly && persona === undefined && rules.deny.length === 0 && rules.undeclared !== 'deny';
    const isPermitted = (entry: Entry): boolean => isOpen || standingOf(entry).action !== 'refuse';
    const permitted = once(() => entries.filter(isPermitted));
    const toolsets = once(() => new Map([...groups()].map(([name, members]) => [name, members.filter(isPermitted)])));
    return {
      mode,
      persona,
      entries,
      withPersona,
      permitted,
      toolsets,
      toolName,
      hasReadVerb: once(() =>
        entries.some((entry) => mayBeRead(rules, entry) && standingOf(entry).effect === 'read' && isPermitted(entry)),
      ),
      advertised: (active = []) => {
        if (mode === 'full') return permitted();
        const added = new Set([...active].flatMap((name) => toolsets().get(name) ?? []));
        if (added.size === 0 && rules.core.length === 0) return [];
        const isListed = (entry: Entry): boolean =>
          added.has(entry) || rules.core.some((one) => selectsVerb(one, entry));
        return entries.filter((entry) => isListed(entry) && isPermitted(entry));
      },
      search: (query) =>
        index()
          .search(query)
          .map(({ entry }) => entry)
          .filter(isPermitted),
      find: (command) => {
        const matches = lookup(command);
        const only = matches.length === 1 ? matches[0] : undefined;
        return only ?? refuseUnknown(command, { catalogs: all, permitted: permitted(), lookup });
      },
      view: oncePerKey((entry: Entry) => {
        const { shown } = shapeOf(entry);
        const { effect, isDeclared } = verbEffect(rules, entry);
        const highestEffect = highestEffectOf(rules, entry, shown);
        return { verb: shown, effect, highestEffect, isDeclared, standing: standingOf(entry) };
      }),
      decide: (entry, request) => decide(gate, entry, request),
      mask: (entry, input) => maskInput(entry && shapeOf(entry).whole, input),
    };
  });
  return withPersona(policy.persona);
}

/** Throws a `SetupError` that names the known personas, unless this is one of them. */
export function checkPersona({ personas = {} }: Policy, persona: string | undefined): void {
  if (persona === undefined || Object.hasOwn(personas, persona)) return;
  const known = Object.keys(personas).map((name) => `"${name}"`);
  const advice = known.length > 0 ? `The known ones are ${known.join(', ')}.` : 'None is defined under "personas".';
  throw setupError('unknown_persona', `Unknown persona "${persona}". ${advice}`);
}

// Spares a large catalog the guesswork, which never grants read.
function mayBeRead(rules: Rules, entry: Entry): boolean {
  if (entry.verb.effect === 'read') return true;
  return rules.effects.some(({ effect, selector }) => effect === 'read' && selectsVerb(selector, entry));
}

function withoutFolders(rules: Rules): IsWithin {
  const needy = rules.constraints.find(({ within }) => within);
  if (needy) throw setupError('bad_policy', `${needy.selector.rule} uses "within", so createSurface needs "isWithin".`);
  return () => false;
}
