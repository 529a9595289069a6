import type { Page } from '../page/page.js';

/** More help that a page itself tells its reader to ask for. */
export interface Pointer {
  readonly args: readonly string[];
  /** `page` is the same page in full, `commands` all subcommands, and `globals` the options of every command. */
  readonly leadsTo: 'page' | 'commands' | 'globals';
}

const FULLER_PAGE =
  /^(?=.*\b(?:all|more|full)\b)(?=.*options).*?[\s"'`](--help[ =]all|--help-all|-h long)(?=["'`\s.]|$)/im;
const INDEX = /['"`]\S+ (help -a|help --all)['"`].* list.* (?:sub)?commands|^ +\.{3} +See all commands with (--list)$/m;
const GLOBALS = /^Use "\S+ ((?:help )?\w+)" for (?:a list of|to see the) global .*(?:options|flags)/m;

/** The requests for more help that a page spells out. Nothing else that a page suggests is ever run. */
export function pointersOf({ text }: Page, path: readonly string[]): Pointer[] {
  const fuller = FULLER_PAGE.exec(text)?.[1];
  const pointers: Pointer[] = fuller ? [{ args: [...path, ...fuller.split(' ')], leadsTo: 'page' }] : [];
  if (path.length > 0) return pointers;
  const index = INDEX.exec(text)?.slice(1).find(Boolean);
  if (index) pointers.push({ args: index.split(' '), leadsTo: 'commands' });
  const topic = GLOBALS.exec(text)?.[1]?.split(' ');
  if (topic) pointers.push({ args: topic[0] === 'help' ? topic : [...topic, '--help'], leadsTo: 'globals' });
  return pointers;
}
