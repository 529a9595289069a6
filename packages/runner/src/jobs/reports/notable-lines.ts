import { clip } from '../output/text.js';

const ERROR =
  /(?<![-_./])\b(?:\w*errors?|err!|fail(?:ed|ures?|s)?|fatal|panic(?:ked)?|\w*exception|not ok|cannot|denied)(?![-\w/]|\.\w)/i;
const LINE_CHARACTERS = 300;
const ERROR_CHARACTERS = 3000;
const ODD_CHARACTERS = 1000;
const LINES_AFTER_ERROR = 4;
const MAX_ALIKE = 3;

// The scan holds up other calls, so every line is looked at only this far, and errors are looked for only that far.
const ODD_SCAN_CHARACTERS = 2 * 2 ** 20;
const ERROR_SCAN_CHARACTERS = 16 * 2 ** 20;

/** If nine lines in ten start with one of a few words, as those of a build's log do: those words. */
export function routineWords(sample: string): ReadonlySet<string> | undefined {
  const lines = sample.split('\n').filter((line) => line.trim() !== '');
  const counts = new Map<string, number>();
  for (const word of lines.map(firstWord)) counts.set(word, (counts.get(word) ?? 0) + 1);
  const common = [...counts].filter(([, count]) => count >= Math.max(10, lines.length / 50));
  const covered = common.reduce((sum, [, count]) => sum + count, 0);
  return common.length > 0 && covered >= 0.9 * lines.length ? new Set(common.map(([word]) => word)) : undefined;
}

/** The lines that should not be left out: errors with their details and, in routine output, the odd ones. */
export function notableLines(blocks: Iterable<string>, routine: ReadonlySet<string> | undefined): string[] {
  const shown: string[] = [];
  const seen = new Map<string, number>();
  const room = { error: ERROR_CHARACTERS, odd: ODD_CHARACTERS };
  let detailsLeft = 0;
  let scanned = 0;

  function show(line: string, kind: keyof typeof room): boolean {
    const pattern = line.replace(/\d+/g, '0');
    const count = seen.get(pattern) ?? 0;
    if (count >= MAX_ALIKE || room[kind] <= line.length) return false;
    seen.set(pattern, count + 1);
    room[kind] -= line.length + 1;
    shown.push(line);
    return true;
  }

  for (const block of inWholeLines(blocks)) {
    scanned += block.length;
    if (scanned > ERROR_SCAN_CHARACTERS) break;
    const hasError = ERROR.test(block);
    if (!hasError && detailsLeft === 0 && (!routine || scanned > ODD_SCAN_CHARACTERS)) continue;
    for (const whole of block.split('\n')) {
      const line = clip(whole.trimEnd(), LINE_CHARACTERS);
      const isOdd = routine !== undefined && line !== '' && !routine.has(firstWord(line));
      if (hasError && ERROR.test(line)) detailsLeft = show(line, 'error') ? LINES_AFTER_ERROR : 0;
      else if (detailsLeft > 0 && (isOdd || (/^\s/.test(line) && !isRoutineWord(line, routine)))) {
        detailsLeft--;
        show(line, 'error');
      } else {
        detailsLeft = 0;
        if (isOdd) show(line, 'odd');
      }
    }
  }
  return shown;
}

// A line with no word at all, such as the marks under a piece of code, is routine only by default.
function isRoutineWord(line: string, routine: ReadonlySet<string> | undefined): boolean {
  const word = firstWord(line);
  return word !== '' && routine?.has(word) === true;
}

// A test runner's tick counts as a word, since the titles after it all differ.
function firstWord(line: string): string {
  return /[a-z]{2,}|[✓✔√]/i.exec(line)?.[0] ?? '';
}

function* inWholeLines(blocks: Iterable<string>): Generator<string> {
  let open = '';
  for (const block of blocks) {
    const end = block.lastIndexOf('\n');
    if (end >= 0) yield open + block.slice(0, end);
    open = (end >= 0 ? block.slice(end + 1) : open + block).slice(0, LINE_CHARACTERS + 1);
  }
}
