import type { OptionEntry } from './page.js';

const NOUN =
  /^(dir|directory|file|name|path|pattern|lib|library|module|level|lang|layout|val|value|string|command|size|num)$/;

/** Reads `-Idirectory` as `-I` with a value, in a list where most flags with one dash are single letters. */
export function withAttachedValues(options: readonly OptionEntry[]): OptionEntry[] {
  const read = options.map((option) => attached(option) ?? option);
  const short = read.flatMap(({ flags }) => flags.filter((flag) => /^-[^-]/.test(flag)));
  return short.filter((flag) => flag.length === 2).length > 0.75 * short.length ? read : [...options];
}

function attached(option: OptionEntry): OptionEntry | undefined {
  const [, flag, value = ''] = /^(-[A-Za-z])([a-z]+)$/.exec(option.flags.join()) ?? [];
  const isValue = NOUN.test(value) || option.description.includes(`'${value}'`);
  if (!flag || !isValue || (option.placeholders.length > 0 && option.join === ' ')) return undefined;
  return { ...option, flags: [flag], placeholders: [[value, ...option.placeholders].join('=')], join: '' };
}
