/**
 * What one of the machine's text tools may be given. Nothing here opens a file or runs a program. In `flags`, `|` joins
 * the spellings of one flag. `=` marks a value, `=?` an optional one, `==` two, and `#` a count. `-` is a bare `-5`.
 */
export interface FilterForm {
  readonly flags: string;
  /** The most operands that are not files. */
  readonly operands?: number;
  /** This flag gives what the operand would, which then names a file. */
  readonly insteadOfOperand?: string;
  /** What each operand must match, and what that allows, for a language that can reach files. */
  readonly script?: { readonly pattern: RegExp; readonly allowed: string };
}

const PART = '-n|--lines|-# -c|--bytes# -q|--quiet -z|--zero-terminated';
const SED_LINE = String.raw`(\d+|\$|/[^/\\\n[]*/)`;
const SED_TEXT = (mark: string): string => String.raw`([^${mark}\\\n]|\\[^\n])*`;
const SED_REPLACE = ['/', '|', '#'].map(
  (mark) => `s[${mark}]${SED_TEXT(mark)}[${mark}]${SED_TEXT(mark)}[${mark}][gIip]*`,
);

/** The programs that can follow a `|` without being served. */
export const FILTERS: ReadonlyMap<string, FilterForm> = new Map<string, FilterForm>([
  ['head', { flags: PART }],
  ['tail', { flags: PART }],
  [
    'grep',
    {
      flags: `-e|--regexp= -E|--extended-regexp -F|--fixed-strings -G|--basic-regexp -P|--perl-regexp -i|--ignore-case
        -v|--invert-match -w|--word-regexp -x|--line-regexp -c|--count -o|--only-matching -n|--line-number
        -b|--byte-offset -q|--quiet|--silent -s|--no-messages -h|--no-filename -a|--text -I -z|--null-data -m|--max-count#
        -A|--after-context# -B|--before-context# -C|--context|-# --color|--colour=? --line-buffered --no-group-separator`,
      operands: 1,
      insteadOfOperand: '-e',
    },
  ],
  ['wc', { flags: '-l|--lines -w|--words -c|--bytes -m|--chars -L|--max-line-length' }],
  [
    'sort',
    {
      flags: `-r|--reverse -n|--numeric-sort -g|--general-numeric-sort -h|--human-numeric-sort -V|--version-sort
        -M|--month-sort -u|--unique -f|--ignore-case -b|--ignore-leading-blanks -d|--dictionary-order -s|--stable
        -c|--check -z|--zero-terminated -k|--key= -t|--field-separator=`,
    },
  ],
  [
    'uniq',
    {
      flags:
        '-c|--count -d|--repeated -D -u|--unique -i|--ignore-case -f|--skip-fields# -s|--skip-chars# -w|--check-chars#',
    },
  ],
  [
    'cut',
    {
      flags:
        '-f|--fields= -c|--characters= -b|--bytes= -d|--delimiter= -s|--only-delimited --complement --output-delimiter=',
    },
  ],
  ['tr', { flags: '-d|--delete -s|--squeeze-repeats -c|-C|--complement -t|--truncate-set1', operands: 2 }],
  [
    'jq',
    {
      flags: `-r|--raw-output -j|--join-output -c|--compact-output -s|--slurp -n|--null-input -R|--raw-input -S|--sort-keys
        -e|--exit-status -a|--ascii-output -M|--monochrome-output --tab --indent# --stream --arg== --argjson==`,
      operands: 1,
      // A directive can stand only at the start of a program, where a comment could hide it.
      script: {
        pattern: /^(?!\s*(#|module|import|include))(?![\s\S]*modulemeta)/,
        allowed: 'a program with no import, include or modulemeta, that does not start with a comment',
      },
    },
  ],
  [
    'sed',
    {
      flags: '-n|--quiet -E|-r|--regexp-extended',
      operands: 1,
      script: {
        pattern: new RegExp(`^(${SED_LINE}(,${SED_LINE})?)?([pdq]|${SED_REPLACE.join('|')})$`),
        allowed: "one p, d, q or s command, such as '5,20p' or 's/a/b/g'",
      },
    },
  ],
  ['cat', { flags: '-n|--number -s|--squeeze-blank -A|--show-all -v -e -t' }],
]);
