import type { Family } from '../family/family.js';
import { switchOf } from '../manual/manual-options.js';
import type { Option } from './options.js';

/** The spelling of an option that is a dash and a number, such as `-5`. */
export const DASH_NUMBER = '-';

/** Adds the `-5` that a program takes without listing it. */
export function withDashNumber(options: readonly Option[], family: Family): Option[] {
  const has = (flag: string): boolean =>
    options.some(({ flags, addedFlags }) => flags.includes(flag) || addedFlags?.includes(flag));
  if (has(DASH_NUMBER)) return [...options];
  // Help shows only the two ends of a scale.
  if (has('-1') && has('-9') && !has('-5')) {
    const level = { ...switchOf([DASH_NUMBER], 'A level from 1 to 9.'), placeholders: ['NUM'], join: '' as const };
    return [...options, { ...level, name: 'number', flag: DASH_NUMBER, isAdded: true }];
  }
  // GNU's tools keep this older spelling of a count of lines, and mention it only in their Info pages.
  return options.map((option) =>
    family.name === 'getopt' && option.flag === '--lines' && option.placeholders.length === 1
      ? { ...option, addedFlags: [...(option.addedFlags ?? []), DASH_NUMBER] }
      : option,
  );
}
