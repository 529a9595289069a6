import { isTitle, type Section } from './sections.js';

const NO_SUMMARY =
  /^(error|warning|fatal|usage of|copyright|(unknown|unrecognized|invalid|illegal) option)\b|^(see|try|use|run) ['"`]|^[-$[<]|^\S+ +(version )?v?\d+\.\d|^\S+[/@]v?\d|warranty/i;

/** The first sentence in which a page says what its command does. */
export function summaryOf(sections: readonly Section[]): string {
  const titled = sections.find(({ heading }) => /^(description|name|about):?$/i.test(heading));
  const paragraphs = [...openingLines(sections), '', ...(titled?.lines ?? [])]
    .map((line) => line.trim())
    .join('\n')
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.trim());
  const paragraph = paragraphs.find((text) => text.includes(' ') && !NO_SUMMARY.test(text)) ?? '';
  const [prose = ''] = paragraph.replace(/^\S+ - | \[version .*\]/g, '').split(/\n(?=-|[A-Z][a-z]+[: ])/);
  return firstSentence(prose.replace(/\s+/g, ' '));
}

/** A text up to its first full stop. */
export function firstSentence(text: string): string {
  return /^.*?(?<!\b(?:e\.g|i\.e|etc|vs))[.!?](?= [A-Z]|$)/.exec(text)?.[0] ?? text;
}

// The prose before the first list.
function openingLines(sections: readonly Section[]): string[] {
  const lines: string[] = [];
  for (const { heading, lines: body } of sections) {
    if (isTitle(heading) && body.some((line) => line !== '')) break;
    const firstOption = body.findIndex((line) => /^\s*--?\w/.test(line));
    lines.push(heading, ...body.slice(0, firstOption < 0 ? undefined : firstOption));
    if (firstOption >= 0) break;
  }
  return lines;
}
