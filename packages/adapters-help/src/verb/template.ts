import type { ArgvPart } from '@verbport/schema-core';
import type { HelpCommand } from '../probe/command.js';
import { holdsOnlyOptions } from '../usage/forms.js';
import { wordsIn } from '../usage/grammar.js';
import type { HelpDraft } from './draft.js';
import { dividesOperands, endsOptions } from './own-forms.js';

/** The order of a command's line, from parameters that have their final names. */
export function templateOf(command: HelpCommand, drafts: readonly HelpDraft[]): ArgvPart[] {
  const path = command.path.flatMap((word, index) => [...slotsOf(drafts.filter(({ depth }) => depth === index)), word]);
  const options = drafts.filter(({ kind, depth = Infinity }) => kind === 'option' && depth >= command.path.length);
  const operands = slotsOf(drafts.filter(({ kind, isAfterSeparator }) => kind === 'positional' && !isAfterSeparator));
  const rest = slotsOf(drafts.filter(({ isAfterSeparator }) => isAfterSeparator));
  if (rest.length === 0 && operands.length > 0 && endsOptions(command)) {
    return [...path, ...slotsOf(options), { separator: '--' }, ...operands];
  }
  // With no `--` to stop it, an option that could swallow a positional goes behind them.
  const goLast = putsOptionsLast(command) && !drafts.some((draft) => draft.endsOptions || draft.slot.endsOptions);
  const late = options.filter(({ mayTakeNext }) => mayTakeNext || goLast);
  const early = options
    .filter((option) => !late.includes(option))
    .sort((a, b) => Number(a.slot.endsOptions ?? 0) - Number(b.slot.endsOptions ?? 0));
  const tail: ArgvPart[] =
    rest.length > 0 ? [{ separator: '--', ...(dividesOperands(command) && { always: true }) }, ...rest] : [];
  // With nothing behind it, it is never sent. It says that a typed line may hold one: `git show HEAD -- file`.
  if (rest.length === 0 && operands.length > 0 && command.family.hasManuals) tail.push({ separator: '--' });
  return [...path, ...slotsOf(early), ...operands, ...slotsOf(late), ...tail];
}

function slotsOf(drafts: readonly HelpDraft[]): ArgvPart[] {
  return drafts.map(({ name, slot }) => ({ parameter: name, ...slot }));
}

// Where the parser is unknown, the usage line is the only guide to the order.
function putsOptionsLast({ family, forms }: HelpCommand): boolean {
  const [form = []] = forms;
  const endsInExpression = wordsIn(form).at(-1)?.text === 'expression';
  return family.putsOptionsLast ?? (!family.readsEquals && (endsInExpression || form.findIndex(holdsOnlyOptions) > 0));
}
