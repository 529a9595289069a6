// Without the `u` flag, `\p{L}` is the text `p{L}`.
const UNICODE_ESCAPE = /(?<!\\)(\\\\)*\\[pPu]\{/;

/**
 * A regular expression that matches whole values, or throws if the pattern is bad. The `u` flag is set only where the
 * pattern needs it, since that flag changes the meaning of others.
 */
export function wholeMatch(pattern: string, flags = ''): RegExp {
  const isUnicode = UNICODE_ESCAPE.test(pattern);
  // The flag forbids needless escapes, such as `\-` and `\@`, which people write all the same.
  const source = isUnicode ? pattern.replace(/\\([ -/:-@[-`{-~])/g, (_, mark: string) => hexEscape(mark)) : pattern;
  // Compiled alone first, so that `a)|(b` cannot break out of the group.
  const alone = new RegExp(source, isUnicode ? `${flags}u` : flags);
  return new RegExp(`^(?:${source})$`, alone.flags);
}

function hexEscape(mark: string): string {
  return `\\x${mark.charCodeAt(0).toString(16)}`;
}
