/** A command of a console block, and what the page says that it prints. */
export interface Exchange {
  readonly command: string;
  readonly output: string;
}

/** Splits a console block at its prompts. A command goes on after a backslash. */
export function readTranscript(text: string): Exchange[] {
  const [before, ...parts] = text.split(/^\$ /m);
  if (before !== '' || parts.length === 0) throw new Error('A console block starts with "$ " and a command.');
  return parts.map((part) => {
    const end = part.search(/(?<!\\)\n/);
    return { command: part.slice(0, end), output: part.slice(end + 1).trimEnd() };
  });
}

/** Whether real output is as a page shows it, where a line of `...` stands for any number of lines. */
export function isAsShown(real: string, shown: string): boolean {
  const pattern = linesOf(shown).map((line) =>
    line.trim() === '...' ? '(?:.*\\n)*?' : `${line.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}\\n`,
  );
  // A page shows a machine that has a sandbox, and the tests must also pass on one that has none.
  const lines = linesOf(real).filter((line) => !line.startsWith('warning: There is no sandbox'));
  return new RegExp(`^${pattern.join('')}$`).test(`${lines.join('\n')}\n`);
}

function linesOf(text: string): string[] {
  return text.trimEnd().split(/[ \t]*\n/);
}
