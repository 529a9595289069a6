import type { OptionEntry } from '../page/page.js';
import { switchOf } from './manual-options.js';

const SETTING = /^ {3}([a-z][a-z\d-]*)\n((?: {7}.*\n|\n)+)/gm;
const SHORTHAND = /^ +(--?[A-Za-z][\w-]*): (--[a-z][\w-]*)( \w+)?$/gm;

/**
 * The options of a page of settings, in which each has a heading and a line such as `Type: Boolean`. Shorthands are
 * listed as `-g: --global`.
 */
export function settingsOf(text: string): OptionEntry[] {
  const shorthands = [...text.matchAll(SHORTHAND)].map(([, flag = '', to = '', value]) => ({ flag, to, value }));
  const settings = [...`${text}\n`.matchAll(SETTING)].flatMap(([, name, body = '']): OptionEntry[] => {
    const [, type, description = ''] = /^ +Type: (.*)(?:\n\n.*DEPRECATED.*)?\n+ +(.*)/m.exec(body) ?? [];
    if (type === undefined || name === 'usage') return [];
    const others = shorthands.filter(({ to, value }) => to === `--${name}` && !value).map(({ flag }) => flag);
    const option = switchOf([`--${name}`, ...others], description);
    if (/^(null or )?Boolean$/.test(type)) return [{ ...option, flags: [...option.flags, `--no-${name}`] }];
    // Such a switch takes no other word as its value, so any other would be read as a command or an operand.
    const word = /^"(\w+)" or Boolean$/.exec(type)?.[1];
    const valued = {
      ...option,
      placeholders: [word ? `{${word},true,false}` : 'value'],
      repeats: type.includes('multiple times'),
    };
    return type.includes('Boolean') ? [valued, switchOf([`--no-${name}`], description)] : [valued];
  });
  const presets = shorthands.filter(({ value }) => value);
  return [...settings, ...presets.map(({ flag, to, value }) => switchOf([flag], `Short for ${to}${value}.`))];
}
