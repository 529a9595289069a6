// What could start a line, reorder or hide text, pad a line until it wraps, or be taken for markup by a form.
const DECEPTIVE =
  /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]|[^\S ]|(?<= {2}) |<(?=[!/a-zA-Z])|\](?=\()/gu;
const NAMED: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** Text on one line, with every deceptive character spelt out as an escape. */
export function visible(text: string): string {
  return text.replace(DECEPTIVE, (character) => {
    const point = character.codePointAt(0) ?? 0;
    const [letter, width] = point > 0xffff ? ['U', 8] : ['u', 4];
    return NAMED[character] ?? `\\${letter}${point.toString(16).padStart(width, '0')}`;
  });
}

/** A value as JSON on one line, with nothing hidden. */
export function visibleJson(value: unknown): string {
  return visible(JSON.stringify(value));
}

/** A command line on one line, as bash or zsh would read it back. It is only ever shown, never run. */
export function quoteCommand(argv: readonly string[]): string {
  return argv.map(quoteToken).join(' ');
}

function quoteToken(token: string): string {
  if (/^[\w@%+:,./-][\w@%+=:,./-]*$/.test(token)) return token;
  if (visible(token) === token) return `'${token.replaceAll("'", "'\\''")}'`;
  return `$'${visible(token.replace(/['\\]/g, '\\$&'))}'`;
}
