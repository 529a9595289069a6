import {
  type Catalog,
  type Effect,
  type JsonObject,
  type PackNeed,
  setupError,
  toolNames,
  type Verb,
} from '@verbport/schema-core';
import { type Entry, listEntries, withoutTwins } from './entry.js';
import { admitVerb } from './gate/admit.js';
import { decide } from './gate/decide.js';
import type { Decision, GateRequest, Refusal } from './gate/decision.js';
import { maskInput } from './gate/secrets.js';
import { refuseUnknown } from './gate/unknown-command.js';
import { createLookup } from './lookup.js';
import { once, oncePerKey } from './once.js';
import type { Policy, SurfaceOptions } from './policy.js';
import { checkRules } from './rules/check-rules.js';
import { compilePolicy, type Rules } from './rules/compile.js';
import { applyRules, searchableVerb } from './rules/ruled-verb.js';
import { createSearchIndex } from './search/index.js';
import { resolveSurfaceMode, type SurfaceMode } from './surface-mode.js';
import { groupToolsets } from './toolsets.js';
import { type VerbView, viewVerb } from './verb-view.js';

/** What one persona sees, finds and may run. What is advertised never changes what is permitted. */
export interface Surface {
  readonly mode: SurfaceMode;
  readonly persona?: string;
  /** Rules that are valid, but do not do what they seem to. */
  readonly warnings: readonly string[];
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
  /** Permitted verbs that match, best first, with one of each set of twins. */
  readonly search: (query: string) => readonly Entry[];
  /** The verb that an id, alias, tool name or dotted key names, permitted or not. */
  readonly find: (command: string) => Entry | Refusal;
  /** The verbs that a command could name. Unlike `find`, it spends nothing on advice where there are none. */
  readonly lookup: (command: string) => readonly Entry[];
  readonly view: (entry: Entry) => VerbView;
  /** A verb with the operator's corrections and nothing removed: what a command line is read against. */
  readonly corrected: (entry: Entry) => Verb;
  readonly toolName: (entry: Entry) => string;
  /** The gate. */
  readonly decide: (entry: Entry, request: GateRequest) => Decision;
  /** What the source's pack says that a call of this verb needs, when it has this effect. */
  readonly needs: (entry: Entry, effect: Effect) => readonly PackNeed[];
  /** Input fit to echo, parsed or not. */
  readonly mask: (entry: Entry | undefined, input: Readonly<Record<string, unknown>>) => JsonObject;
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
  const rules = compilePolicy(policy, options);
  const warnings = options.skipChecks ? [] : checkRules(rules, entries, all);
  checkHasFolders(rules, options);
  const naming = { maxLength: policy.toolNameLength, reserved: options.reservedNames };
  const names = once(() =>
    toolNames(
      entries.map(({ id }) => id),
      naming,
    ),
  );
  const toolName = ({ id }: Entry): string => names().get(id) ?? id;
  const lookup = createLookup(entries, toolName);
  const ruledOf = oncePerKey((entry: Entry) => applyRules(rules, entry, options));
  const groups = once(() => groupToolsets(rules, entries));
  const index = once(() =>
    createSearchIndex(
      entries.map((entry) => ({ entry, source: entry.source, verb: searchableVerb(rules, entry, ruledOf) })),
    ),
  );

  const withPersona = oncePerKey((persona: string | undefined): Surface => {
    checkPersona(policy, persona);
    const gate = { rules, persona, options, ruledOf };
    const standingOf = oncePerKey((entry: Entry) => admitVerb(gate, entry));
    const isOpen =
      !rules.readOnly && persona === undefined && rules.deny.all.length === 0 && rules.undeclared !== 'deny';
    const isPermitted = (entry: Entry): boolean => isOpen || standingOf(entry).action !== 'refuse';
    const permitted = once(() => entries.filter(isPermitted));
    const toolsets = once(() => new Map([...groups()].map(([name, members]) => [name, members.filter(isPermitted)])));
    return {
      mode,
      persona,
      warnings,
      entries,
      withPersona,
      permitted,
      toolsets,
      toolName,
      lookup,
      hasReadVerb: once(() =>
        entries.some((entry) => {
          if (!mayBeRead(rules, entry) && !options.sealable?.includes(entry.source)) return false;
          const { action, effect } = admitVerb(gate, entry, true);
          return effect === 'read' && action !== 'refuse';
        }),
      ),
      advertised: (active = []) => {
        if (mode === 'full') return permitted();
        const added = new Set([...active].flatMap((name) => toolsets().get(name) ?? []));
        if (added.size === 0 && rules.core.all.length === 0) return [];
        const isListed = (entry: Entry): boolean => added.has(entry) || rules.core.onVerb(entry).length > 0;
        return entries.filter((entry) => isListed(entry) && isPermitted(entry));
      },
      search: (query) =>
        withoutTwins(
          index()
            .search(query)
            .map(({ entry }) => entry)
            .filter(isPermitted),
        ),
      find: (command) => {
        const matches = lookup(command);
        const only = matches.length === 1 ? matches[0] : undefined;
        const search = options.toolNames?.search ?? 'search';
        return only ?? refuseUnknown(command, { catalogs: all, permitted: permitted(), lookup, search });
      },
      view: oncePerKey((entry: Entry) => viewVerb(gate, entry)),
      corrected: (entry) => ruledOf(entry).whole,
      decide: (entry, request) => decide(gate, entry, request),
      needs: (entry, effect) =>
        [...new Set(rules.needs.onVerb(entry).map(({ need }) => need))].filter(
          (need) => (need.effect ?? effect) === effect,
        ),
      mask: (entry, input) => maskInput(entry && ruledOf(entry).whole, input),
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
  return rules.effects.onVerb(entry).some(({ effect }) => effect === 'read');
}

function checkHasFolders(rules: Rules, { isWithin }: SurfaceOptions): void {
  const needy = isWithin ? undefined : rules.constraints.all.find(({ within }) => within);
  if (needy) throw setupError('bad_policy', `${needy.selector.rule} uses "within", so createSurface needs "isWithin".`);
}
