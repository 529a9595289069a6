import type { Page } from '../page/page.js';

/** More help that a page itself tells its reader to ask for. */
export interface Pointer {
  readonly args: readonly string[];
  /** `page` is the same page in full, `topic` a part of it, `commands` all subcommands, and `globals` the options of every command. */
  readonly leadsTo: 'page' | 'topic' | 'commands' | 'globals';
}

const FULLER_PAGE =
  /^(?=.*\b(?:all|more|full)\b)(?=.*options).*?[\s"'`](--help[ =]all|--help-all|-h long)(?=["'`\s.]|$)/im;
// `--help <simple|list|all>`, `--help={common|warnings}`
const TOPICS = /(--help[ =])[<{]([a-z]+(?:\|[^\s>]+))/;
const LONG_HELP = /^ *(?:-\w, )?(--long-help|--help-full|--help-extra|--longhelp)\b/m;
const FLAG_TOPIC = /\bSee '\S+ help (\w+flags?)' for details/;
const MOST_TOPICS = 12;
// Commands that are spelt as flags: `Use "keytool -command_name --help" for usage`.
const MODE_HELP = /^Use "\S+ -command\w* (--?help)" for/m;
const MOST_MODES = 30;
const INDEX = /['"`]\S+ (help -a|help --all)['"`].* list.* (?:sub)?commands|^ +\.{3} +See all commands with (--list)$/m;
const GLOBALS = /^Use "\S+ ((?:help )?\w+)" for (?:a list of|to see the) global .*(?:options|flags)/m;

/** The requests for more help that a page spells out. Nothing else that a page suggests is ever run. */
export function pointersOf(page: Page, path: readonly string[]): Pointer[] {
  const { text } = page;
  const fuller = FULLER_PAGE.exec(text)?.[1];
  const pointers: Pointer[] = fuller ? [{ args: [...path, ...fuller.split(' ')], leadsTo: 'page' }] : [];
  const flagTopic = FLAG_TOPIC.exec(text)?.[1];
  if (flagTopic) pointers.push({ args: ['help', flagTopic], leadsTo: 'topic' });
  if (path.length > 0) return pointers;
  if (!fuller) pointers.push(...topicsOf(page).map((args): Pointer => ({ args, leadsTo: 'topic' })));
  const index = INDEX.exec(text)?.slice(1).find(Boolean);
  if (index) pointers.push({ args: index.split(' '), leadsTo: 'commands' });
  const topic = GLOBALS.exec(text)?.[1]?.split(' ');
  if (topic) pointers.push({ args: topic[0] === 'help' ? topic : [...topic, '--help'], leadsTo: 'globals' });
  return pointers;
}

function topicsOf({ text, options }: Page): string[][] {
  const afterMode = MODE_HELP.exec(text)?.[1];
  if (afterMode) return options.slice(0, MOST_MODES).map(({ flags }) => [flags[0] ?? '', afterMode]);
  const long = LONG_HELP.exec(text)?.[1];
  if (long) return [[long]];
  const [, flag = '', listed = ''] = TOPICS.exec(text) ?? [];
  const topics: string[] = listed.match(/[a-z]{3,}/g) ?? [];
  return (topics.includes('all') ? ['all'] : topics.slice(0, MOST_TOPICS)).map((topic) => `${flag}${topic}`.split(' '));
}
