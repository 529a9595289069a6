import type { HelpCommand } from '../probe/command.js';
import type { Arity } from '../usage/operands.js';
import { remembering } from './remembering.js';

// Prose may stand between them, so only a heading ends them.
const EXAMPLES = /^ *(?:[Ee]xamples?|EXAMPLES?):?$\n+([\s\S]*?)(?=^[A-Z][A-Z ]+$|^ ?[A-Za-z].*:$|$(?![\s\S]))/m;

/** The arguments of each call of a command that its help gives as an example. */
export const examplesOf = remembering(({ page, path }: HelpCommand): string[][] => {
  const block = EXAMPLES.exec(page.text)?.[1] ?? '';
  const call = [page.usage[0]?.split(' ')[0], ...path];
  return block
    .replace(/\\\n/g, ' ')
    .split('\n')
    .flatMap((line) => {
      const words: string[] = line.match(/(?:"[^"]*"|'[^']*'|<\w[\w -]*>|\S)+/g) ?? [];
      const start = words[0] === '$' ? 1 : 0;
      // An example may leave out the first words of a long path, but not its last two: `set image web`.
      const leftOut = call.indexOf(words[start]);
      if (leftOut < 0 || leftOut > Math.max(call.length - 2, 0)) return [];
      const shown = call.slice(leftOut);
      if (!shown.every((word, index) => words[start + index] === word)) return [];
      const end = words.findIndex((word) => /^([|#>;]|&&|<(?!\w.*>))/.test(word));
      return [words.slice(start + shown.length, end < 0 ? undefined : end)];
    });
});

/** How many positionals each example sends. Usage lines that people write may demand more, or forget them. */
export function operandCounts(command: HelpCommand, arity: Arity): number[] {
  return examplesOf(command).map(
    (words) =>
      words.filter((word, index) => {
        const before = words[index - 1] ?? '';
        return !word.startsWith('-') && !(before.startsWith('-') && arity(before));
      }).length,
  );
}
