import { type Parameter, type Reject, type Slot, takesOf } from '@verbport/schema-core';
import type { CommandView } from '../command-view.js';
import { rejecting, takesValue } from '../parameters/read-parameters.js';

/** A parameter, and its place on the command line. The slot gets its name once all names are final. */
export interface Placed {
  readonly parameter: Parameter;
  readonly slot?: Omit<Slot, 'parameter'>;
}

/** Where an option stands. */
export interface OptionPlace {
  readonly owner: CommandView;
  /** The parents that scan the whole line before the owner sees any of it. */
  readonly scanners: readonly CommandView[];
  /** The name of a subcommand comes next, with nothing to keep it from being taken as a value. */
  readonly isBeforeName: boolean;
}

const DASHED: Reject = {
  pattern: '^-',
  reason: 'it starts with a dash, which this option would not take as its value',
};

/** How to write one option so that its owner gets it, and what it must refuse. */
export function placeOption(parameter: Parameter, place: OptionPlace): Placed {
  const { owner, scanners } = place;
  const takes = takesOf(parameter);
  const spellings = parameter.flag === undefined ? [] : [parameter.flag, ...(parameter.flagAliases ?? [])];
  const isJoined = takes !== 'none' && !owner.isLegacy;
  const flag =
    spellings.find((spelling) => !isTaken(spelling, scanners, false)) ??
    spellings.find((spelling) => isJoined && spelling.startsWith('--') && !isTaken(spelling, scanners, true));
  const shadowed = shadowedReason(parameter);
  const isOffTaken = parameter.offFlag !== undefined && isTaken(parameter.offFlag, scanners, false);
  const offReject = isOffTaken && { equals: [false], reason: shadowed };
  if (flag === undefined) {
    const onReject = spellings.length > 0 && {
      ...(parameter.type === 'boolean' && { equals: [true] }),
      reason: shadowed,
    };
    const help = `${parameter.help ?? ''} (cannot be set: ${shadowed})`.trim();
    return { parameter: rejecting(onReject ? { ...parameter, help } : parameter, [onReject, offReject]) };
  }
  const slot = flag === parameter.flag ? {} : { flag };
  if (takes === 'none') return { parameter: rejecting(parameter, [offReject]), slot };
  const isOptional = takes === 'optional';
  const bareReject =
    isOptional && (place.isBeforeName || isTaken(flag, scanners, false))
      ? { equals: [true], reason: 'the flag would be misread without a value, so give it one' }
      : undefined;
  const value = owner.isLegacy ? legacyValue(flag, isOptional, place) : modernValue(flag, parameter, place);
  const takesNext = takesNextOf(parameter, owner);
  return {
    parameter: rejecting(parameter, [offReject, bareReject, ...value.rejects]),
    slot: { ...slot, ...(value.variants && { variants: value.variants }), ...(takesNext && { takesNext }) },
  };
}

interface ValueRules {
  readonly rejects: readonly Reject[];
  readonly variants?: Slot['variants'];
}

function takesNextOf({ flag, takes, multiple }: Parameter, { options }: CommandView): Slot['takesNext'] {
  if (options.some(({ long, short, variadic }) => variadic && (long ?? short) === flag)) return 'apart';
  // A list that is not variadic takes one word for each time that its flag is given.
  return takes === 'optional' ? (multiple ? 'maybe' : 'apart') : undefined;
}

function shadowedReason({ flag, offFlag }: Parameter): string {
  return `a parent command takes ${flag ?? offFlag} for itself first, so set the parent's parameter if that will do`;
}

// A parent's switch ignores `--flag=value`, so that form gets past it.
function isTaken(flag: string, scanners: readonly CommandView[], isJoined: boolean): boolean {
  return scanners.some(({ options }) =>
    options.some((option) => (option.long === flag || option.short === flag) && (!isJoined || takesValue(option))),
  );
}

// `--flag=value` is always safe. A short flag has no such form, but can be glued to its value.
function modernValue(flag: string, parameter: Parameter, place: OptionPlace): ValueRules {
  if (flag.startsWith('--')) return { rejects: [] };
  const canGlue = flag.length === 2 && (parameter.takes !== 'optional' || place.owner.joinsOptionalValues);
  if (!(parameter.multiple && place.isBeforeName)) {
    return canGlue ? { rejects: [], variants: [{ pattern: '^-', join: '' }] } : { rejects: [DASHED] };
  }
  const swallows = { pattern: canGlue ? '^$' : '', reason: 'the list would take in the name of the command' };
  return { rejects: [swallows], variants: [{ pattern: '', join: '' }] };
}

// The root splits `--flag=value` in two, and then reads the value as a token of its own.
function legacyValue(flag: string, isOptional: boolean, { owner, scanners: [root] }: OptionPlace): ValueRules {
  const isLong = flag.startsWith('--');
  if (isOptional || (root && !isLong)) return { rejects: [DASHED] };
  if (!root && isLong) return { rejects: [] };
  const rootFlags = (root ?? owner).options.flatMap(({ short, long }) => [short ?? [], long ?? []].flat());
  return { rejects: [{ equals: ['-', '--', ...rootFlags], reason: 'the program would read it as one of its flags' }] };
}
