/** The part of a filter's language in which no file can be opened and no program run. */
export interface ScriptRule {
  readonly accepts: (script: string) => boolean;
  /** Ends the sentence "It takes only …". */
  readonly allowed: string;
}

/** A directive can stand only at the start of a program, where a comment could hide it. */
export const JQ_SCRIPT: ScriptRule = {
  accepts: (script) => !/^\s*(#|module|import|include)/.test(script) && !script.includes('modulemeta'),
  allowed: 'a program with no import, include or modulemeta, that does not start with a comment',
};

// ARGV names the files to read, `@` loads code or calls by name, and a continued line could split any of these words.
const AWK_REACHES_OUT = /system|getline|ARG[VC]|SYMTAB|extension|textdomain|gettext|@|\\\s*\n/;

// A print statement that ends with no > or | outside its strings. Past a / or a #, a quote may not be one.
const PLAIN_PRINT = /^print(?:"(?:[^"\\]|\\.)*"|[^;}"/#>|])*[;}]/;
const LONGEST_PRINT = 500;

/** Output is redirected only in a print statement. Every `print` is taken for one, even in a string, so none can hide. */
export const AWK_SCRIPT: ScriptRule = {
  accepts: (script) => {
    const lastSign = Math.max(script.lastIndexOf('>'), script.lastIndexOf('|'));
    const isPlain = ({ index }: RegExpExecArray): boolean =>
      index > lastSign || PLAIN_PRINT.test(script.slice(index, index + LONGEST_PRINT));
    return !AWK_REACHES_OUT.test(script) && [...script.matchAll(/print/g)].every(isPlain);
  },
  allowed: 'a program with no system, getline, ARGV or @, and no > or | in a print statement. Write a > b as b < a',
};

const SED_COMMAND = new RegExp(sedCommand(), 'y');

/** Commands that only print, delete or replace. */
export const SED_SCRIPT: ScriptRule = {
  accepts: (script) => {
    SED_COMMAND.lastIndex = 0;
    while (SED_COMMAND.lastIndex < script.length) if (!SED_COMMAND.test(script)) return false;
    return true;
  },
  allowed: "p, d, q and s commands, such as '5,20p' or 's/a/b/g; 1d', with no delimiter inside [ ]",
};

function sedCommand(): string {
  const address = String.raw`(?:\d+(?:~\d+)?|\+\d+|\$|/${sedPattern('/')}/I?)`;
  const replaces = [...'/|#:,@!%'].map(
    (mark) => String.raw`s[${mark}]${sedPattern(mark)}[${mark}](?:[^${mark}\\\n]|\\.)*[${mark}][gIip\d]*`,
  );
  const action = String.raw`(?:[pdq=]|${replaces.join('|')}) *(?=[;\n}]|$)`;
  return String.raw`[ ;\n}]|(?:${address}(?:,${address})?)? *!?(?:\{|${action})`;
}

// Versions of sed differ on whether a delimiter inside brackets ends the pattern, so none may stand there.
function sedPattern(mark: string): string {
  const named = mark === ':' ? '' : String.raw`\[:[a-z]+:\]|`;
  const member = String.raw`${named}[^${mark}[\]\\\n]|\\[^${mark}[\]\n]`;
  const brackets = String.raw`\[(?:\^|(?!\^))(?:\]|(?!\]))(?:${member})*\]`;
  return String.raw`(?:[^${mark}[\\\n]|\\.|${brackets})*`;
}
