import { stemmer } from 'stemmer';

// Scripts that put no space between words, or (Hangul) join particles to them.
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const RUNS = new RegExp(String.raw`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+`, 'gu');
const HUMPS = /(?<=\p{Ll})(?=\p{Lu})|(?<=[\p{Lu}\p{N}])(?=\p{Lu}\p{Ll}{2})/gu;
// Accents, and the vowel points of Hebrew and Arabic. The marks of other scripts are part of the spelling.
const ACCENTS = /[\u0300-\u036f]|[\u0591-\u05bd]|[\u064b-\u065f]/g;
// The Arabic article is written joined to its noun.
const ARABIC_ARTICLE = /^\u0627\u0644(?=.{3})/;
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
};
// Word forms that the Porter stemmer would not reduce to their base word.
const IRREGULAR = new Map(
  `added add, adding add, aliases alias, statuses status, indices index, children child, people person, built build,
  made make, ran run, sent send, written write, found find, shown show, hidden hide`
    .split(',')
    .map((pair) => pair.trim().split(' ') as [string, string]),
);

/** The words of a text, in lower case and without accents. `dryRun` gives `dry` and `run`. */
export function wordsOf(text: string): string[] {
  if (!/[^ -~]|'/.test(text)) return asciiWordsOf(text);
  const bare = text
    .normalize('NFKD')
    .replace(ACCENTS, '')
    .normalize('NFC')
    .replace(/['’](s|t)\b/g, '');
  return [...bare.matchAll(RUNS)].flatMap(([run, unspaced]) => (unspaced ? pairsOf(run) : run.split(HUMPS).map(fold)));
}

/** What a word shares with its plural and its other English forms. */
export function stemOf(word: string): string {
  return /[^a-z]/.test(word) ? word.replace(ARABIC_ARTICLE, '') : stemmer(IRREGULAR.get(word) ?? word);
}

// Nearly all help is plain ASCII, and this is many times as fast.
function asciiWordsOf(text: string): string[] {
  const spaced = /[A-Z]/.test(text.slice(1)) ? text.replace(HUMPS, ' ') : text;
  return spaced.toLowerCase().match(/[a-z0-9]+/g) ?? [];
}

function fold(word: string): string {
  return word.toLowerCase().replace(/[ßæœøłđıς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

// With no dictionary, overlapping pairs stand in for words. A Han character can be a word by itself.
function pairsOf(run: string): string[] {
  const characters = [...run];
  const pairs = characters.slice(1).map((character, index) => characters[index] + character);
  return pairs.length === 0 ? characters : [...pairs, ...characters.filter((one) => /\p{sc=Han}/u.test(one))];
}
