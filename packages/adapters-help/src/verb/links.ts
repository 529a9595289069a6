import { type Json, snakeCase, takesOf } from '@verbport/schema-core';
import type { OptionEntry } from '../page/page.js';
import type { HelpDraft } from './draft.js';

const MEANS = '(?:short(?:cut|hand) for|synonym (?:for|of|to)|alias (?:for|of|to)|same as|equivalent to)';
const OPENING = String.raw`(?:^(?:this (?:option )?is )?(?:exactly )?(?:an? |the )?|\()${MEANS}`;
// The flags must end the clause: "same as -m, but discard unmerged entries" is something else.
const SHORTCUT = new RegExp(
  String.raw`${OPENING} ["']?((?: ?--?\w[\w-]*(?:=[\w<>-]+)?)+)["']?(?: used together)?(?:[.;)]|$)`,
  'i',
);
const SAME_AS_OPERAND = new RegExp(`${OPENING} the <([\\w-]+)> argument`, 'i');
const READS_OPTIONS = /^(read|load)s? (\w+ ){0,2}(config|options|arguments|flags) from (an? |the )?(\w+ )?<?file/i;
// An option and an operand may share one of these names and mean different things, as `--file=FILE` and `FILE` do in grep.
const ANY_PLACE = /^(file\w*|path|dir\w*|name|pattern|command)$/;

/** That one parameter stands for another. `null` passes on its own value, and then the reverse holds too. */
interface Link {
  readonly from: HelpDraft;
  readonly to: HelpDraft;
  readonly value: Json;
}

/** Records which parameters are other ways to set one, so that a rule on `--delete` holds for `-D`. */
export function withLinks(
  drafts: readonly HelpDraft[],
  own: readonly OptionEntry[],
  manual: readonly OptionEntry[],
): HelpDraft[] {
  const byFlag = new Map(
    drafts
      .filter(({ inherited, depth }) => !inherited || depth === undefined)
      .flatMap((draft) => [draft.flag ?? [], draft.flagAliases ?? []].flat().map((flag) => [flag, draft] as const)),
  );
  const operands = drafts.filter(({ kind }) => kind === 'positional');
  const links: Link[] = [];
  const readers = new Set<HelpDraft>();
  for (const entry of [...own, ...manual]) {
    const from = byFlag.get(entry.flags[0] ?? '');
    if (!from) continue;
    const text = entry.description.slice(0, 200).replace(/\s+/g, ' ');
    links.push(...shortcutLinks(from, text, byFlag), ...operandLinks(from, entry, text, operands));
    if (takesOf(from) === 'value' && READS_OPTIONS.test(text)) readers.add(from);
  }
  for (const [at, entry] of own.entries()) {
    const [from, to] = [entry, own[at - 1]].map((one) => byFlag.get(one?.flags[0] ?? ''));
    if (from && to && !from.isAdded && repeatsRow(entry, own[at - 1])) links.push({ from, to, value: null });
  }
  const reversed = links.flatMap(({ from, to, value }) => (value === null ? { from: to, to: from, value } : []));
  const all = [...links, ...reversed].filter(({ from, to }) => from !== to);
  return drafts.map((draft) => {
    const sets = all.filter(({ from }) => from === draft).map(({ to, value }) => [to.name, value]);
    if (sets.length === 0 && !readers.has(draft)) return draft;
    return {
      ...draft,
      ...(sets.length > 0 && { standsFor: Object.fromEntries(sets) }),
      ...(readers.has(draft) && { readsOptions: true }),
    };
  });
}

function shortcutLinks(from: HelpDraft, text: string, byFlag: ReadonlyMap<string, HelpDraft>): Link[] {
  const words = SHORTCUT.exec(text)?.[1]?.trim().split(' ') ?? [];
  return words.flatMap((word) => {
    const [flag = '', value] = word.split('=');
    const to = byFlag.get(flag);
    if (!to) return [];
    const isSynonym = words.length === 1 && takesOf(to) === takesOf(from);
    if (value === undefined) return { from, to, value: isSynonym ? null : true };
    if (value.startsWith('<')) return isSynonym ? { from, to, value: null } : [];
    return { from, to, value: to.type === 'integer' ? Number(value) : value };
  });
}

function operandLinks(
  from: HelpDraft,
  { placeholders }: OptionEntry,
  text: string,
  operands: readonly HelpDraft[],
): Link[] {
  const placeholder = snakeCase(placeholders.join());
  const isNamesake = placeholder === from.name && !ANY_PLACE.test(placeholder);
  const name = SAME_AS_OPERAND.exec(text)?.[1] ?? (isNamesake ? `${placeholder}_arg` : undefined);
  return operands.filter((one) => name && one.name === snakeCase(name)).map((to) => ({ from, to, value: null }));
}

// `--receive-pack <receive-pack>` and then `--exec <receive-pack>`, with the same description.
function repeatsRow(entry: OptionEntry, before?: OptionEntry): boolean {
  const { placeholders, description } = entry;
  const isNamed = before?.flags.some((flag) => snakeCase(flag) === snakeCase(placeholders.join())) ?? false;
  return isNamed && description !== '' && description === before?.description;
}
