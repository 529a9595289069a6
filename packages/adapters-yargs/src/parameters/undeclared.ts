import { oneLine } from '@verbport/schema-core';
import type { Positional, YargsLevel } from '../instance/level.js';
import { type Context, compact, settingOf, type YargsDraft } from './draft.js';
import { dashedReject, RENUMBERED, wordRejects } from './misreadings.js';

/** `<file>` or `[dir]` in a usage line, unless it stands for the options or is the value of a flag. */
const PLACEHOLDER = /(?<!-\w[\w-]*[ =]|[<[])[<[](?![-<[]|\W*(opt|flag))[^>\]]+[>\]]/i;
const COMMAND_PLACEHOLDER = /[<[]\W*(cmd|(sub-?)?command|action|task|verb)/i;

/** The lists that a handler finds in `argv._` and `argv['--']`, where the program shows that it reads them. */
export function undeclaredDrafts(positionals: readonly Positional[], context: Context): YargsDraft[] {
  const keepsApart = settingOf(context, 'populate--');
  const rejects = settingOf(context, 'parse-positional-numbers') ? RENUMBERED : [];
  const list = { kind: 'positional', type: 'string', multiple: true, rejects, slot: { after: '--' } } as const;
  const drafts: YargsDraft[] = [];
  const synopsis = synopsisOf(context.level);
  const { min = 0, max = Number.POSITIVE_INFINITY } = context.level.hints.demandedCommands._ ?? {};
  const halts = settingOf(context, 'halt-at-non-option');
  if (positionals.length === 0 && (min > 0 || synopsis) && !(halts && keepsApart)) {
    const misread = [dashedReject(context), ...wordRejects(context, { isFirst: true, isLast: true })];
    drafts.push({
      name: 'args',
      ...list,
      help: synopsis ? `As in: ${oneLine(synopsis.replace(/^\s*(usage:)?\s*(\$0)?/i, ''))}` : 'Positional arguments',
      required: min > 0,
      minItems: min > 1 ? min : undefined,
      maxItems: Number.isFinite(max) ? max : undefined,
      ...(!halts && {
        rejects: [...misread, ...rejects],
        slot: keepsApart ? {} : { fallback: { after: '--', rejects } },
      }),
    });
  }
  if (keepsApart) drafts.push({ name: 'passthrough', ...list, help: 'Arguments to pass after --' });
  return drafts.map(compact);
}

/** The usage line that shows positionals which no signature declares. A strict parser would turn them away. */
export function synopsisOf({ usage, commands, completion, isStrict }: YargsLevel): string | undefined {
  const hasCommands = commands.some(({ name }) => name !== completion);
  const namesCommand = (line: string): boolean =>
    COMMAND_PLACEHOLDER.test(line) || commands.some(({ name }) => name !== '$0' && line.split(' ').includes(name));
  const lines = isStrict ? [] : usage.flatMap((text) => text.split('\n'));
  return lines.find((line) => PLACEHOLDER.test(line) && !(hasCommands && namesCommand(line)));
}
