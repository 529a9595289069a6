const ENCLOSURES: Readonly<Record<string, string>> = {
  Op: '[]',
  Bq: '[]',
  Brq: '{}',
  Pq: '()',
  Aq: '<>',
  Dq: '""',
  Sq: "''",
  Ql: "''",
};
const OPENERS: Readonly<Record<string, string>> = { Oo: '[', Bro: '{', Po: '(' };
const CLOSERS: Readonly<Record<string, string>> = { Oc: ']', Brc: '}', Pc: ')' };
const STYLES = /^(Ar|Cm|Ic|Li|Pa|Em|Sy|No|Dv|Ev|Va|Xr|Sx|Tn|Xo|Xc|Nm|Nd|Fl|Ns|Pf)$/;

/** Glues the words on either side of it together. */
export const NO_SPACE = '\0';

/** Whether a macro of BSD's mdoc format prints words within a line. */
export function isInlineMacro(name: string): boolean {
  return STYLES.test(name) || [ENCLOSURES, OPENERS, CLOSERS].some((macros) => Object.hasOwn(macros, name));
}

/** The text of a line of mdoc's macros: `Op Fl o Ar file` gives `[-o file]`. */
export function inlineText(words: readonly string[], program: string): string {
  const [word, ...rest] = words;
  if (word === undefined) return '';
  const after = inlineText(rest, program);
  if (!isInlineMacro(word)) return `${/^[.,;:)\]]$/.test(word) ? NO_SPACE : ''}${word} ${after}`;
  const hasArgument = rest[0] !== undefined && !isInlineMacro(rest[0]) && !/^[.,;:|]$/.test(rest[0]);
  const [open, close] = ENCLOSURES[word] ?? '';
  if (open) return `${open}${after.trimEnd()}${close} `;
  if (OPENERS[word]) return `${OPENERS[word]}${NO_SPACE}${after}`;
  if (CLOSERS[word]) return `${NO_SPACE}${CLOSERS[word]} ${after}`;
  if (word === 'Fl') return hasArgument || rest[0] === 'Fl' ? `-${after}` : `- ${after}`;
  if (word === 'Ns') return `${NO_SPACE}${after}`;
  if (word === 'Nd') return `- ${after}`;
  if (word === 'Nm' && !hasArgument) return `${program} ${after}`;
  return word === 'Ar' && !hasArgument ? `file ... ${after}` : after;
}
