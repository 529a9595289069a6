import type { Page } from '../page/page.js';

/** More help that a page itself tells its reader to ask for. */
export interface Pointer {
  readonly args: readonly string[];
  /** `page` is the same page in full, `commands` all subcommands, and `globals` the options of every command. */
  readonly leadsTo: 'page' | 'commands' | 'globals';
}

/** The requests for more help that a page spells out. Nothing else that a page suggests is ever run. */
export function pointersOf(page: Page, path: readonly string[]): Pointer[] {
  const { text } = page;
  const pointers: Pointer[] = [];
  const fuller = /(?:^|[\s"'`])(--help[ =]all|--help-all|-h long)(?=["'`\s.]).*/m.exec(text);
  if (fuller?.[1] && /\b(all|more|full)\b.*options|options.*\ball\b/i.test(lineAt(text, fuller.index + 1))) {
    pointers.push({ args: [...path, ...fuller[1].split(' ')], leadsTo: 'page' });
  }
  const own = /^(?:Run|See|Use) ['"`]\S+ help ([\w -]+)['"`] for (?:details|more)/m.exec(text)?.[1];
  if (own === path.join(' ') && page.options.length === 0) pointers.push({ args: ['help', ...path], leadsTo: 'page' });
  if (path.length > 0) return pointers;
  const index = /['"`]\S+ help (-a|--all)['"`].* list.* (?:sub)?commands/.exec(text)?.[1];
  if (index) pointers.push({ args: ['help', index], leadsTo: 'commands' });
  const rest = /^ +\.{3} +See all commands with (--list)$/m.exec(text)?.[1];
  if (rest) pointers.push({ args: [rest], leadsTo: 'commands' });
  const topic = /^Use "\S+ ((?:help )?\w+)" for (?:a list of|to see the) global .*(?:options|flags)/m.exec(text)?.[1];
  if (topic)
    pointers.push({ args: topic.startsWith('help ') ? topic.split(' ') : [topic, '--help'], leadsTo: 'globals' });
  return pointers;
}

/** The help flag that a program names when it does not know `--help`. Unasked, `-h` might mean a host or a halt. */
export function suggestedHelpFlag(text: string): string | undefined {
  const advice =
    /\b(?:try|use|run|see|type)\b.*?[\s"'`](-h|-help|-\?)["'`]?(?:\.?$| (?:for|to) .*(?:help|usage|information|options))/im;
  return advice.exec(text)?.[1];
}

function lineAt(text: string, index: number): string {
  return text.slice(text.lastIndexOf('\n', index) + 1).split('\n', 1)[0] ?? '';
}
