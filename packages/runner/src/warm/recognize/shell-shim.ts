const PLAIN = '[^"$`\\\\]';

const EXEC = new RegExp(`^exec (?:node|"\\$basedir/node") +"\\$basedir/(${PLAIN}+)" "\\$@"$`);
const NODE_PATH = new RegExp(`^export NODE_PATH="${PLAIN}*(?::\\$NODE_PATH)?"$`);

/** The other lines that npm and pnpm write. None of them does anything but find the shim's own folder, and Node. */
const BOILERPLATE = new Set([
  '',
  String.raw`basedir=$(dirname "$(echo "$0" | sed -e 's,\\,/,g')")`,
  'case `uname` in',
  '*CYGWIN*|*MINGW*|*MSYS*)',
  '*CYGWIN*) basedir=`cygpath -w "$basedir"`;;',
  '*CYGWIN*|*MINGW*|*MSYS*) basedir=`cygpath -w "$basedir"`;;',
  'if command -v cygpath > /dev/null 2>&1; then',
  'basedir=`cygpath -w "$basedir"`',
  'if [ -z "$NODE_PATH" ]; then',
  'if [ -x "$basedir/node" ]; then',
  'else',
  'fi',
  ';;',
  'esac',
]);

/**
 * The script that a package manager's shell shim runs, relative to the shim. A spare runs the shim ahead of its call,
 * so one line that we do not know makes it `undefined`.
 */
export function shimScript(text: string): string | undefined {
  const [first, ...lines] = text.split('\n').map((line) => line.trim());
  const unknown = lines.filter((line) => !BOILERPLATE.has(line) && !NODE_PATH.test(line) && !line.startsWith('#'));
  const scripts = new Set(unknown.map((line) => EXEC.exec(line)?.[1]));
  return first === '#!/bin/sh' && scripts.size === 1 ? [...scripts][0] : undefined;
}
