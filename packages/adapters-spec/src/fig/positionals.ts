import type { SpecDraft } from './draft.js';
import { helpOf } from './help.js';
import { effectOf, type FigArgument } from './spec-view.js';

/** Drafts a command's positionals, in their order. `listsSeparator` says that the spec has `--` among its options. */
export function draftPositionals(args: readonly FigArgument[], listsSeparator: boolean): SpecDraft[] {
  return args.map((argument, index): SpecDraft => {
    const { name, isOptional, isVariadic, isCommand, usage } = argument;
    const later = args.slice(index + 1);
    const multiple = isVariadic || (isCommand && later.length === 0);
    const help = helpOf('', argument);
    const list = args.slice(0, index).find((earlier) => earlier.isVariadic);
    const swallowed = { reason: 'it would be read as one more value of the list before it, so add it there' };
    const isBehindSeparator = usage?.doubleDash === 'required' || (isCommand && multiple && listsSeparator);
    const isHandedOn = multiple && (isCommand || usage?.doubleDash === 'automatic');
    // A parser can tell that this positional was left out only by counting the operands.
    const isSkippable = isOptional && later.length > 0 && later.every(isSingleAndRequired);
    return {
      parameter: {
        name,
        kind: 'positional',
        type: 'string',
        ...(!isOptional && { required: true }),
        ...(multiple ? { multiple: true } : argument.default !== undefined && { default: argument.default }),
        ...(help && { help }),
        ...effectOf(argument),
        ...(usage?.choices && { choices: usage.choices }),
        ...(isCommand && { runsCommand: true }),
        ...(list && isOptional && !isBehindSeparator && { rejects: [swallowed] }),
      },
      slot: isBehindSeparator ? { after: '--' } : isSkippable ? { skippable: true } : {},
      place: 'positional',
      // The words for another program arrive whole, flags and all. Only the first could be misread.
      standsAlone: !isBehindSeparator && (isHandedOn ? 'first' : true),
    };
  });
}

function isSingleAndRequired({ isOptional, isVariadic }: FigArgument): boolean {
  return !isOptional && !isVariadic;
}
