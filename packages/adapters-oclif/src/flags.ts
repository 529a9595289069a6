import type { Reject } from '@verbport/schema-core';
import { draftOf, literal, type OclifDraft } from './draft.js';
import type { Flag } from './manifest.js';

/** A command's flags, less the hidden ones and oclif's own help and version. */
export function flagDrafts(flags: readonly Flag[]): OclifDraft[] {
  const lookalike = { pattern: flagPattern(flags), reason: "the program would read it as one of this command's flags" };
  return flags
    .filter((flag) => !isBuiltIn(flag) && (!flag.hidden || (flag.required && flag.default === undefined)))
    .map((flag) => {
      const draft = flag.type === 'boolean' ? switchDraft(flag, flags) : optionDraft(flag, lookalike);
      const flagAliases = [
        ...lettersOf(flag).map((letter) => `-${letter}`),
        ...longAliasesOf(flag).map((alias) => `--${alias}`),
      ];
      const help = [draft.help, relation('Needs', flag.dependsOn), relation('Not with', flag.exclusive)].filter(
        Boolean,
      );
      return {
        ...draft,
        kind: 'option',
        flag: `--${flag.name}`,
        ...(flagAliases.length > 0 && { flagAliases }),
        help: help.join(' '),
      };
    });
}

/** The tokens that oclif takes for one of these flags, even where it expects a value. */
function flagPattern(flags: readonly Flag[]): string {
  const names = flags.flatMap((flag) => {
    const spellings = [flag.name, ...(flag.aliases ?? []), ...(flag.charAliases ?? [])];
    return flag.allowNo ? [...spellings, ...spellings.map((name) => `no-${name}`)] : spellings;
  });
  const letters = flags.flatMap(lettersOf).map((letter) => `|^-${literal(letter)}`);
  return `^--(${names.map(literal).join('|') || '(?!)'})$${letters.join('')}`;
}

function switchDraft(flag: Flag, flags: readonly Flag[]): OclifDraft {
  const canGoOff = flag.allowNo && !flags.some(({ name }) => name === `no-${flag.name}`);
  const { name, help, required, default: fallback } = draftOf(flag);
  return {
    name,
    type: 'boolean',
    help,
    default: fallback,
    ...(required && { required }),
    ...(canGoOff && { offFlag: `--no-${name}` }),
    ...(required && !canGoOff && { rejects: [{ equals: [false], reason: 'the program demands this flag' }] }),
  };
}

function optionDraft(flag: Flag, lookalike: Reject): OclifDraft {
  const draft = draftOf(flag.hasDynamicHelp ? { ...flag, noCacheDefault: true } : flag);
  const rejects = [...(draft.rejects ?? []), lookalike];
  if (!flag.multiple) return { ...draft, rejects };
  const slot = { takesNext: 'later' } as const;
  if (!flag.delimiter) return { ...draft, rejects, slot };
  // oclif splits each value, trims the pieces, and takes off one pair of double quotes, then one of single quotes.
  rejects.push(
    { pattern: literal(flag.delimiter), reason: `the program would split it at "${flag.delimiter}"` },
    { pattern: String.raw`^'.*'$|^(?=[^]*[\n\r\u2028\u2029])(\s|[^]*\s$)`, reason: 'the program would trim its ends' },
  );
  return { ...draft, rejects, slot: { ...slot, variants: [{ pattern: String.raw`^\s|\s$|^".*"$`, quote: '"' }] } };
}

function isBuiltIn({ name, type, description }: Flag): boolean {
  return type === 'boolean' && (name === 'help' || /^show CLI (help|version)\.?$/i.test(description ?? ''));
}

function lettersOf({ char, charAliases = [], aliases = [] }: Flag): string[] {
  return [...new Set([char ?? '', ...charAliases, ...aliases])].filter(({ length }) => length === 1);
}

function longAliasesOf({ aliases = [] }: Flag): string[] {
  return aliases.filter(({ length }) => length > 1);
}

function relation(lead: string, others: readonly unknown[] = []): string {
  const names = others.filter((other) => typeof other === 'string');
  return names.length > 0 ? `(${lead} ${names.map((name) => `--${name}`).join(', ')})` : '';
}
