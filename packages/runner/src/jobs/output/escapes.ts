// biome-ignore-all lint/suspicious/noControlCharactersInRegex: control characters are this file's subject

const LONGEST_ESCAPE = 4200;

/** An escape that the end of a chunk has cut short: a CSI, a string such as a title or a link, or a short one. */
const UNFINISHED = /\x1b(?:\[[0-?]{0,64}[ -/]{0,4}|[\]PX^_][^\x07\x1b\n]{0,4096}\x1b?|[ -/]{0,4})$/;

/** Every escape and control character that neither moves the cursor nor erases. Field separators stay. */
const INERT =
  /\x1b(?!\[\d{0,4}[A-GJK])(?:\[[0-?]{0,64}[ -/]{0,4}[@-~]|[\]PX^_][^\x07\x1b\n]{0,4096}(?:\x07|\x1b\\)|[ -/]{0,4}[0-~])?|[\x01-\x07\x0e-\x1a]/g;

const CONTROL = /[\x00-\x08\x0d-\x1b]/;

/** What is left after `stripInert`: a carriage return that ends no line, a backspace, or a CSI with its count and its letter. */
export const MOVEMENT = /\r(?!\n)|\x08|\x1b\[(\d*)([A-GJK])/g;

/** Whether text holds anything but characters to show, tabs and line feeds. */
export function hasControls(text: string): boolean {
  return CONTROL.test(text);
}

/** How many characters at the end belong to an escape that is not complete yet. */
export function unfinishedLength(text: string): number {
  return UNFINISHED.exec(text.slice(-LONGEST_ESCAPE))?.[0].length ?? 0;
}

/** Removes colours, titles, links and the like. A NUL, which many clients cannot carry, becomes its symbol. */
export function stripInert(text: string): string {
  return text.replace(INERT, '').replaceAll('\0', '␀');
}
