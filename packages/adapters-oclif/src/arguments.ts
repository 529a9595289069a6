import type { Reject } from '@verbport/schema-core';
import { draftOf, type OclifDraft } from './draft.js';
import type { ManifestCommand, ManifestInput } from './manifest.js';

interface ProgramFlags {
  readonly additionalHelpFlags?: readonly string[];
  readonly coreVersion?: number;
}

/** A command's arguments. They go right after its path, or else last, behind `--`, where any text is safe. */
export function argumentDrafts(
  command: ManifestCommand,
  idWords: readonly string[],
  program: ProgramFlags,
): OclifDraft[] {
  const { additionalHelpFlags: helpFlags = [], coreVersion = 4 } = program;
  const lastShown = command.args.findLastIndex(({ hidden, required }) => !hidden || required);
  const declared = command.args.slice(0, lastShown + 1);
  const takesMore =
    command.strict === false && declared.length === command.args.length && !declared.some(({ multiple }) => multiple);
  const more: ManifestInput = { name: 'args', description: 'Further arguments', multiple: true };
  return [...declared, ...(takesMore ? [more] : [])].map((input, index) => {
    const draft = draftOf(input);
    const anywhere = [...(draft.rejects ?? []), ...(input === more ? [] : emptyRejects(input, coreVersion))];
    const rejects = [...anywhere, ...inPlaceRejects(index === 0 ? idWords : [], helpFlags)];
    // A handler finds undeclared arguments only in `argv`, which oclif sorts by where each text first occurs.
    const order = input === more && { distinct: true };
    const fallback = command['--'] !== false && { fallback: { after: '--', rejects: anywhere, ...order } };
    return { ...draft, kind: 'positional', rejects, slot: { ...order, ...fallback } };
  });
}

function inPlaceRejects(idWords: readonly string[], helpFlags: readonly string[]): Reject[] {
  const rejects: Reject[] = [
    { pattern: '^-(?!$)', reason: 'the program would read it as a flag' },
    { equals: idWords, at: 'first', reason: 'it names a command, which would run instead' },
    { equals: helpFlags, reason: 'the program would show its help instead' },
  ];
  return rejects.filter(({ equals }) => equals?.length !== 0);
}

/** Many releases take an empty argument for a missing one where that matters, and up to 2 a zero as well, anywhere. */
function emptyRejects({ required, default: fallback }: ManifestInput, coreVersion: number): Reject[] {
  const reason = 'the program may take it for a missing argument';
  if (coreVersion <= 2) return [{ equals: ['', 0], reason }];
  return required || fallback ? [{ equals: [''], reason }] : [];
}
