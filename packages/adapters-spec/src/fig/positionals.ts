import type { Draft } from './draft.js';
import { helpOf } from './help.js';
import type { FigArgument } from './spec-view.js';

/** Drafts a command's positionals, in their order. */
export function draftPositionals(args: readonly FigArgument[]): Draft[] {
  return args.map((argument, index): Draft => {
    const { name, isOptional, isVariadic, isCommand, isDangerous } = argument;
    const later = args.slice(index + 1);
    const multiple = isVariadic || (isCommand && later.length === 0);
    const help = helpOf('', argument);
    const list = args.slice(0, index).find((earlier) => earlier.isVariadic);
    const swallowed = { reason: 'it would be read as one more value of the list before it, so add it there' };
    return {
      parameter: {
        name,
        kind: 'positional',
        type: 'string',
        ...(!isOptional && { required: true }),
        ...(multiple ? { multiple: true } : argument.default !== undefined && { default: argument.default }),
        ...(help && { help }),
        ...(isDangerous && { effect: 'destructive' }),
        ...(list && isOptional && { rejects: [swallowed] }),
      },
      // Only by counting can a parser tell that this one was left out.
      slot: isOptional && later.length > 0 && later.every(isSingleAndRequired) ? { skippable: true } : {},
      place: 'positional',
      standsAlone: true,
    };
  });
}

function isSingleAndRequired({ isOptional, isVariadic }: FigArgument): boolean {
  return !isOptional && !isVariadic;
}
