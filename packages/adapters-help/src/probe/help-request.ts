import type { Family } from '../family/family.js';
import { UNKNOWN } from '../family/recognise.js';
import type { Page } from '../page/page.js';

/** The arguments that ask the command at a path for its help. */
export type HelpRequest = (path: readonly string[]) => string[];

const HELP_COMMAND = /['"`]\S+ help (?:[<[]\w*command[>\]]|[A-Z]*COMMAND|-a)['"`]/;
const HELP_FLAG_AFTER_COMMAND = /command[>\]]? (?:--help|-h)\b/i;

/** How to ask a program's subcommands for help, going by what its root page says. `rootFlag` brought that page. */
export function helpRequestOf(root: Page, family: Family, rootFlag: string): HelpRequest {
  // Here `--help` opens a manual, perhaps in a browser, and the usage line says that `-h` is help too.
  if (family.hasManuals && root.text.includes('[-h | --help]')) return (path) => [...path, '-h'];
  if (family.asksHelpFirst) return (path) => [rootFlag, ...path];
  // An unknown parser may hand a flag on to a script. A help command that the page names runs nothing.
  const hasHelpCommand = HELP_COMMAND.test(root.text) && !HELP_FLAG_AFTER_COMMAND.test(root.text);
  return family === UNKNOWN && hasHelpCommand ? (path) => ['help', ...path] : (path) => [...path, rootFlag];
}

/** The help flag that a program names when it does not know `--help`. Unasked, `-h` might mean a host or a halt. */
export function suggestedHelpFlag(text: string): string | undefined {
  const advice =
    /\b(?:try|use|run|see|type)\b.*?[\s"'`](-h|-help|-\?)["'`]?(?:\.?$|(?: \(.*\))? (?:for|to) .*(?:help|usage|information|options))/im;
  return advice.exec(text)?.[1];
}

/** Whether a program's commands can be trusted to take a help flag as a request for help. */
export function promisesHelp(root: Page, family: Family): boolean {
  return family !== UNKNOWN || HELP_COMMAND.test(root.text) || HELP_FLAG_AFTER_COMMAND.test(root.text);
}
