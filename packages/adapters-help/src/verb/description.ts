/** What an option's or a positional's description says about its values. */
export interface Facts {
  /** Short, and free of anything that was read from the environment. */
  readonly help: string;
  readonly default?: string;
  readonly choices?: readonly string[];
  readonly isRequired: boolean;
  readonly repeats: boolean;
  /** A trailing tag such as `[string]`. */
  readonly typeTag?: string;
}

const LONGEST_HELP = 300;
const DEFAULT =
  /\s*(?:\[default:? ((?:[^[\]]|\[[^\]]*\])*?)(?:; [^\]]*)?\]|\(default(?::| is| =)? ((?:[^()]|\([^)]*\))*)\))/i;
const CHOICES =
  /\s*(?:\[(?:possible values|choices): ([^\]]+)\]|\(choices: ([^)]+?)(?:, default: [^)]*)?\))|(?:: \{| ?<options: )([\w.-]+(?:\|[\w.-]+)+)[}>]/;
const TYPE_TAG = /\s*\[(string|number|boolean|array|count)\]/;
const REQUIRED = /\s*(?:\[required\]|\(required\))|; required(?=\])/i;
const ENVIRONMENT_VALUE = /(\[env: \w+)=[^\]]*/g;
const LOCAL_PATH = /(?<![\w:/.~>\]])(?:\/(?:home|root|Users|tmp|private|var\/folders)\b|[A-Z]:\\)[^\s"')\]]*/g;

/** The stock phrases for an option that may be given again. */
export const REPEATS =
  /\b(?:(?:can|may) be (?:\w+ ){1,3}(?:multiple|several|many) times|(?:can|may) be (?:\w+ ){1,2}more than once|(?:can|may) be repeated|repeatable|(?:specify|use|pass|give|repeat)(?: \w+){0,2} (?:multiple times|more than once)|multiple (?:values )?allowed|multiple \w+ flags may be used|is additive)|^\w+(?: \w+)? \w+\(s\)/i;

/** Reads the tags and stock phrases of a description. */
export function readDescription(description: string): Facts {
  const text = unwrap(description).replace(ENVIRONMENT_VALUE, '$1');
  const stated = DEFAULT.exec(text);
  const value = (stated?.[1] ?? stated?.[2])?.trim();
  const literal =
    value === undefined
      ? undefined
      : /^"(.*)"$|^'(.*)'$|^(\S+)$/
          .exec(value)
          ?.slice(1)
          .find((part) => part !== undefined);
  const choices = choicesOf(description, text);
  const [paragraph = ''] = description.split(/\n\n/);
  const help = unwrap(paragraph)
    .replace(ENVIRONMENT_VALUE, '$1')
    .replace(literal === undefined ? /^$/ : DEFAULT, '')
    .replace(CHOICES, '')
    .replace(TYPE_TAG, '')
    .replace(REQUIRED, '');
  const typeTag = TYPE_TAG.exec(text)?.[1];
  return {
    help: shorten(help.trim()),
    isRequired: /\[required\]|; required\]|^\(required\)|\(Required\)$/.test(text),
    repeats: REPEATS.test(text),
    ...(literal !== undefined && { default: literal }),
    ...(choices && { choices }),
    ...(typeTag && { typeTag }),
  };
}

/** The values that a placeholder spells out: `{a,b}`, `[a|b]` or `(a|b)`. */
export function choicesIn(placeholder: string): string[] | undefined {
  const inside = /^\{([^{}]+,[^{}]+)\}$|^[[({]([\w.+-]+(?:\|[\w.+-]+)+)[\])}]$/.exec(placeholder);
  const choices = inside?.[1]?.split(',') ?? inside?.[2]?.split('|');
  // `[FILE|URL]` offers kinds of value, and `{a,b,...}` is not complete.
  const isOpen =
    choices?.some((choice) => /^(\.{3}|<.*|[A-Z]+_?[A-Z]*)$/.test(choice)) &&
    choices.some((choice) => /^(\.{3}|<.*|FILE|PATH|URL|NAME|N|NUM)$/.test(choice));
  return isOpen ? undefined : choices;
}

/** Drops paths of this machine from a text, and cuts a long one at the end of a sentence, or else of a word. */
export function shorten(whole: string): string {
  const text = whole.replace(LOCAL_PATH, '…');
  if (text.length <= LONGEST_HELP) return text;
  const start = text.slice(0, LONGEST_HELP);
  return /^.{40,}[.;](?= )/.exec(start)?.[0] ?? `${start.replace(/\s+\S*$/, '')}…`;
}

function choicesOf(description: string, text: string): string[] | undefined {
  const listed = /^Possible values:\n((?:.+\n?)+)/m.exec(description)?.[1];
  if (listed) return [...listed.matchAll(/^- ([^\s:]+)/gm)].map(([, choice = '']) => choice);
  const found = CHOICES.exec(text);
  const choices = (found?.[1] ?? found?.[2])?.split(/,\s*/) ?? found?.[3]?.split('|');
  return choices?.map((choice) => choice.replace(/^"(.*)"$/, '$1'));
}

function unwrap(text: string): string {
  return text.replace(/(?<=\w-)\n(?=\w)/g, '').replace(/\s+/g, ' ');
}
