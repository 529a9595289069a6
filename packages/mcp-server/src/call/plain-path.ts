const MAX_LENGTH = 4096;
const MAX_STEPS = 128;

// What no program gives a meaning of its own. Whatever is not listed here is refused, since globs, lists and variables
// are written in more ways than a list of them could hold.
const PLAIN_PARTS = [
  String.raw`[\w.+'&-]`,
  // Before a digit it may stand for a part of another value, as in the name of a download.
  String.raw`#(?!\d)`,
  String.raw`[^\0-\x7f\p{C}\p{Z}]`,
  // At the start these mean a home folder and a file of arguments.
  '(?<=.)[~@]',
  // A program may split a value at these, so they must not lead into a path of its own.
  String.raw`(?<=.)[ =](?![/\\~]|\.\.|$)`,
  String.raw`(?<=\d):(?=\d)`,
  String.raw`(?<= )\([\p{L}\p{N}]+\)`,
  // The last name may be a glob, unless it could match `..` or descend.
  String.raw`(?<!(^|[/\\])\.[^/\\]*|\*)\*(?=[^/\\]*$)`,
  process.platform === 'win32' ? String.raw`[/\\]|(?<=^[A-Za-z]):(?=[/\\])` : '/',
];
const PLAIN_PART = new RegExp(PLAIN_PARTS.join('|'), 'gu');

/** Whether any program would read this text as one path, or as the names that match it in one folder. */
export function isPlainPath(text: string): boolean {
  return text !== '' && text !== '-' && !isTooLong(text) && text.replace(PLAIN_PART, '') === '';
}

/** Whether a path is past the limits that keep it quick to follow. */
export function isTooLong(path: string): boolean {
  return path.length > MAX_LENGTH || path.split(/[/\\]/).length > MAX_STEPS;
}
