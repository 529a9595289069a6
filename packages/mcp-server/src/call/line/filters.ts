import { AWK_SCRIPT, JQ_SCRIPT, type ScriptRule, SED_SCRIPT } from './filter-scripts.js';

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
  /** It would take a flag that follows its operand for a file. */
  readonly flagsComeFirst?: boolean;
  /** For a language that can reach files. */
  readonly script?: ScriptRule;
  /** It reads no input, so it may stand anywhere. */
  readonly readsNothing?: boolean;
  /** Words with which it would read or set variables, if a shell ran it. */
  readonly reachesVariables?: RegExp;
}

const PART = '-n|--lines|-# -c|--bytes# -q|--quiet -z|--zero-terminated';
const GREP: FilterForm = {
  flags: `-e|--regexp= -E|--extended-regexp -F|--fixed-strings -G|--basic-regexp -P|--perl-regexp -i|--ignore-case
    -v|--invert-match -w|--word-regexp -x|--line-regexp -c|--count -o|--only-matching -n|--line-number
    -b|--byte-offset -q|--quiet|--silent -s|--no-messages -h|--no-filename -a|--text -I -z|--null-data -m|--max-count#
    -A|--after-context# -B|--before-context# -C|--context|-# --color|--colour=? --line-buffered --no-group-separator`,
  operands: 1,
  insteadOfOperand: '-e',
};

/** The programs that can follow a `|` without being served. */
export const FILTERS: ReadonlyMap<string, FilterForm> = new Map<string, FilterForm>([
  ['head', { flags: PART }],
  ['tail', { flags: PART }],
  ['grep', GREP],
  ['egrep', GREP],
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
      script: JQ_SCRIPT,
      reachesVariables: /env/i,
    },
  ],
  [
    'sed',
    {
      flags: '-n|--quiet -E|-r|--regexp-extended -e|--expression=',
      operands: 1,
      insteadOfOperand: '-e',
      script: SED_SCRIPT,
    },
  ],
  ['awk', { flags: '-F= -v=', operands: 1, flagsComeFirst: true, script: AWK_SCRIPT, reachesVariables: /ENVIRON/ }],
  ['nl', { flags: '-b= -n= -s= -v# -w#' }],
  ['tac', { flags: '' }],
  ['rev', { flags: '' }],
  ['paste', { flags: '-s|--serial -d|--delimiters=' }],
  ['column', { flags: '-t -s=' }],
  ['base64', { flags: '-d|--decode -w|--wrap#' }],
  ['printf', { flags: '', operands: Number.POSITIVE_INFINITY, readsNothing: true, reachesVariables: /^/ }],
  ['cat', { flags: '-n|--number -s|--squeeze-blank -A|--show-all -v -e -t' }],
]);
