import type { OptionEntry } from '../page/page.js';
import { DASH_NUMBER } from './dash-number.js';
import type { Option } from './options.js';

/** Makes options of a page's entries, with `--no-cache` as the off flag of `--cache`. */
export function pairOffFlags(entries: readonly OptionEntry[]): Option[] {
  const lone = new Map(entries.filter(isOffSwitch).map((entry) => [mainFlag(entry.flags), entry]));
  const canGoOff = (entry: OptionEntry): boolean => entry.placeholders.length === 0 || entry.isValueOptional;
  return entries.flatMap((entry): Option[] => {
    const flag = mainFlag(entry.flags);
    if (isOffSwitch(entry)) {
      const positive = entries.find(({ flags }) => flags.includes(flag.replace('--no-', '--')));
      if (positive) return canGoOff(positive) ? [] : [{ ...entry, name: flag, flag }];
      return [{ ...entry, name: flag.replace('--no-', '--'), flags: [], offFlag: flag, offAliases: othersOf(entry) }];
    }
    const own = entry.flags.find((other) => other !== flag && (isNegative(other) || other === `-no${flag.slice(1)}`));
    const offFlag = own ?? entry.flags.map((other) => other.replace(/^--/, '--no-')).find((other) => lone.has(other));
    const flags = entry.flags.filter((other) => other !== own);
    const name = flag === DASH_NUMBER ? 'number' : flag;
    return [
      {
        ...entry,
        name,
        flags,
        flag,
        ...(offFlag && canGoOff(entry) && { offFlag, offAliases: othersOf(lone.get(offFlag)) }),
      },
    ];
  });
}

function othersOf(entry: OptionEntry | undefined): string[] {
  return entry?.flags.filter((flag) => flag !== mainFlag(entry.flags)) ?? [];
}

/** The spelling that an option is named after, and sent as. */
export function mainFlag(flags: readonly string[]): string {
  const long = flags.filter((flag) => flag.length > 2);
  return (
    long.find((flag) => flag.startsWith('--') && !isNegative(flag)) ??
    long.find(isNegative) ??
    long[0] ??
    flags.find((flag) => flag !== DASH_NUMBER) ??
    flags[0] ??
    ''
  );
}

/** Whether a flag turns something off. */
export function isNegative(flag: string): boolean {
  return flag.startsWith('--no-');
}

function isOffSwitch(entry: OptionEntry): boolean {
  return isNegative(mainFlag(entry.flags)) && entry.placeholders.length === 0;
}
