const TAB_WIDTH = 8;

// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal codes are what it removes
const TERMINAL_CODES = /\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|[^\n]\x08|[\0-\x08\x0b-\x1f\ufeff]/g;

/** Help as aligned plain text: no colour, overstrike, tabs or boxes. A box's title becomes a heading. */
export function plainText(output: string): string {
  return output
    .replace(TERMINAL_CODES, '')
    .replace(/\u00a0/g, ' ')
    .split('\n')
    .map((line) => unbox(expandTabs(line)).trimEnd())
    .join('\n')
    .replace(/^\n+/, '')
    .trimEnd();
}

/** The column of a line's first character. */
export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

function expandTabs(line: string): string {
  // A tab always separates columns, so it never shrinks to a single space.
  return line
    .split('\t')
    .reduce((left, right) => left + ' '.repeat(Math.max(2, TAB_WIDTH - (left.length % TAB_WIDTH))) + right);
}

function unbox(line: string): string {
  const title = /^\s*(?:[╭┌]─+|━{3}) (.+?) [─━]{2,}/.exec(line)?.[1] ?? /^<([A-Z][a-z]+s)>$/.exec(line)?.[1];
  if (title) return `${title}:`;
  if (/^\s*[╭┌╰└━─]{3}/.test(line)) return '';
  const inside = /^\s*│ (.*)│\s*$/.exec(line)?.[1];
  // A star in the margin means "required", which the row also says in words.
  return inside === undefined ? line : `  ${inside.replace(/^\*(?= )/, ' ')}`;
}
