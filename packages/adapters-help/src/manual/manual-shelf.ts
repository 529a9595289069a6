import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { renderRoff } from './render-roff.js';

/** The manual pages that were installed with a program. */
export interface ManualShelf {
  /** The program's own page. */
  own(): string | undefined;
  /** A page by its name, such as `git-log`. */
  page(name: string, section?: string): string | undefined;
}

const COMMAND_SECTIONS = ['1', '8', '1p', '1ssl', '6'];
const MAX_PAGE_BYTES = 4_000_000;
// These list no options, and are a third of all the text.
const UNREAD_CHAPTER = /^\.SH "?(?:CONFIGURATION|EXAMPLES?|[A-Z ]+ FORMATS?"|DISCUSSION)[\s\S]*?(?=^\.SH)/gm;

/**
 * Finds pages under the same prefix as the program's file, and never by its name alone: a user's `./install` is not the
 * system's. `MANPATH` counts for a program on `PATH`.
 */
export function manualShelf(
  [executable, ...leadingArgs]: readonly string[],
  env: Readonly<Record<string, string | undefined>>,
): ManualShelf {
  const files = executable !== undefined && existsSync(executable) ? [executable, realpathSync(executable)] : [];
  const isOnPath = env.PATH?.split(delimiter).includes(dirname(executable ?? ''));
  const folders = [
    ...files.flatMap((file) => ['../../share/man', '../../man'].map((folder) => join(file, folder))),
    ...(isOnPath ? (env.MANPATH?.split(delimiter).filter(Boolean) ?? []) : []),
  ];
  const page = (name: string, section?: string): string | undefined => {
    const paths = (section ? [section] : COMMAND_SECTIONS).flatMap((number) =>
      folders.flatMap((folder) => ['.gz', ''].map((end) => join(folder, `man${number[0]}`, `${name}.${number}${end}`))),
    );
    const source = sourceAt(paths);
    return source && renderRoff(source.replace(UNREAD_CHAPTER, ''));
  };
  const [name = '', realName = ''] = files.map((file) => basename(file));
  // With leading arguments, as in `python3 tool.py`, the file's page is about another program. `awk` may be `mawk`.
  const hasOwn = name !== '' && leadingArgs.length === 0;
  return {
    page,
    own: () => (hasOwn ? (page(name) ?? (realName.includes(name) ? page(realName) : undefined)) : undefined),
  };
}

function sourceAt(paths: readonly string[], followsLink = true): string | undefined {
  const path = paths.find((candidate) => existsSync(candidate));
  if (path === undefined) return undefined;
  let source: string;
  try {
    const bytes = readFileSync(path);
    source = (path.endsWith('.gz') ? gunzipSync(bytes, { maxOutputLength: MAX_PAGE_BYTES }) : bytes).toString();
  } catch {
    // A page that cannot be read is as good as missing.
    return undefined;
  }
  const link = /^\.so (man\w+\/[\w.-]+)\s*$/.exec(source)?.[1];
  if (link === undefined || !followsLink) return source;
  return sourceAt([join(path, '../..', `${link}.gz`), join(path, '../..', link)], false);
}
