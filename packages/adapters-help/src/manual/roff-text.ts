const GLYPHS: Readonly<Record<string, string>> = {
  aq: "'",
  cq: "'",
  oq: "'",
  Aq: "'",
  dq: '"',
  lq: '"',
  rq: '"',
  'L"': '"',
  'R"': '"',
  hy: '-',
  mi: '-',
  en: '-',
  em: '—',
  ha: '^',
  ti: '~',
  rs: '\\',
  ga: '`',
  ba: '|',
  or: '|',
  bv: '|',
  la: '<',
  ra: '>',
  lB: '[',
  rB: ']',
  pl: '+',
  eq: '=',
  e: '\\',
  '~': ' ',
  0: ' ',
};

// Changes of font, size and colour, number registers, motions, and marks of no width.
const INVISIBLE = /\\(?:[fFmn](?:\(..|\[[^\]]*\]|.)|s[-+]?\d+|[hvwXZ]'[^']*'|[&^|%:,/)cdu{}])/;
const COMMON_ESCAPE = /(?<!\\)\\(?:f[BIRP]|&|(?=-))/g;
const ESCAPE = new RegExp(String.raw`${INVISIBLE.source}|\\\*?(?:\((..)|\[([^\]]*)\])|\\\*.|\\(.)`, 'g');

/** A line of roff as the text that it prints. */
export function unescapeRoff(line: string): string {
  // Nearly all escapes are of a few kinds, which are much faster to drop with no callback.
  return line
    .replace(COMMON_ESCAPE, '')
    .replace(ESCAPE, (_, short?: string, long?: string, single?: string) =>
      single === undefined ? (GLYPHS[short ?? long ?? ''] ?? '') : (GLYPHS[single] ?? single),
    );
}

/** The arguments of a macro, as text. */
export function macroArguments(line: string): string[] {
  const words = line.matchAll(/"((?:[^"]|"")*)"?|((?:\\.|\S)+)/g);
  return [...words].map(([, quoted, bare = '']) => unescapeRoff(quoted?.replaceAll('""', '"') ?? bare));
}

/** The lines that a terminal's formatter would act on: no comments, definitions, tables or branches for print. */
export function activeLines(source: string): string[] {
  const lines = withStrings(source)
    .replace(/^[.']\s*(?:de1?|ig|am)\b[\s\S]*?^\.\.|^\.TS\b[\s\S]*?^\.TE/gm, '.')
    .replace(/(?<!\\)\\["#].*/g, '')
    .replace(/\\\n/g, '')
    .split('\n');
  let skippedDepth = 0;
  let wasTaken = false;
  return lines.flatMap((line) => {
    const opened = (): number => line.split('\\{').length - line.split('\\}').length;
    if (skippedDepth > 0) {
      skippedDepth += opened();
      return [];
    }
    const branch = /^[.']\s*(?:i[fe] +(n(?=[ \\])|\S*?(?= |\\\{|$))|el\b)\s*(?:\\\{)?\s*(.*)/.exec(line);
    if (!branch) return [line];
    const isTaken = branch[1] === undefined ? !wasTaken : branch[1] === 'n' || branch[1] === '!t';
    if (/^.\s*ie/.test(line)) wasTaken = isTaken;
    if (!isTaken) skippedDepth = Math.max(opened(), 0);
    return isTaken && branch[2] ? [branch[2]] : [];
  });
}

// `.ds n mawk` makes `\*n` stand for the name.
function withStrings(source: string): string {
  const strings = new Map([...source.matchAll(/^\.ds (\S+) +([\w.-]+)$/gm)].map(([, name, text]) => [name, text]));
  return source.replace(/\\\*(?:\((..)|\[(\w+)\]|(\w))/g, (use, a, b, c) => strings.get(a ?? b ?? c) ?? use);
}
