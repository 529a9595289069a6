import type { Page } from '../page/page.js';
import { readPage } from '../page/read-page.js';
import type { Ask } from './asker.js';
import { type Fetched, pageOf } from './page-of.js';

const PAGE_OF_LIST = /^(list \[options\] \[--\] \[<namespace>\]|help \[options\] \[--\] \[<command_name>\])$/;
const HEADING = '\nAvailable commands:\n';
// `  cache clear   [cc|wipe] Clears it`
const ROW = /^ {2}(\S.*?) {2,}(?:\[(\S+)\] )?(.*)/gm;

/** Whether a program answered `--help` with the page of its `list` or `help` command, as Symfony's console and Cleo do. */
export function leavesCommandsToList({ usage }: Page): boolean {
  return PAGE_OF_LIST.test(usage[0] ?? '');
}

/** Such a program's true root page: what `list` prints, in the notation of other programs. */
export async function fetchList(ask: Ask): Promise<Fetched> {
  const fetched = pageOf(await ask(['list']), []);
  if ('problem' in fetched) return fetched;
  const [top = '', list = ''] = fetched.page.text.split(HEADING);
  const rows = [...list.matchAll(ROW)].map(([, name, aliases, summary]) => {
    const tag = aliases ? ` (aliases: ${aliases.replaceAll('|', ', ')})` : '';
    return `  program ${name}  ${summary}${tag}`;
  });
  const head = top.replace('command [options] [arguments]', 'program <command> [options]');
  return { page: readPage(`${head}${HEADING}${rows.join('\n')}`, []) };
}
