import { relative } from 'node:path';
import type { Rehearsal } from '@verbport/runner/sandbox';
import { visible } from '../approval/visible-text.js';

const MOST_SHOWN = 20;
const LONGEST_PATH = 120;
const CAVEAT = 'It was rehearsed with no network, so what it would do to other systems is not shown.';

/** A rehearsal as lines of text, with paths as they are written from the call's folder. */
export function previewText(rehearsal: Rehearsal, folder: string): string {
  if ('unknown' in rehearsal) return `Cannot tell what it would change. ${visible(rehearsal.unknown)}`;
  const groups = { delete: rehearsal.deleted, change: rehearsal.changed, add: rehearsal.added };
  const lines = Object.entries(groups).flatMap(([act, paths]) => {
    if (paths.length === 0) return [];
    const names = paths.map((path) => `${relative(folder, path) || '.'}${path.endsWith('/') ? '/' : ''}`);
    // A program's own bookkeeping, in folders such as .git, must not push a person's files out of the list.
    const ordered = [...names.filter((name) => !isInDotFolder(name)), ...names.filter(isInDotFolder)];
    const more = names.length > MOST_SHOWN ? [`  and ${names.length - MOST_SHOWN} more`] : [];
    const heading = `It would ${act} ${names.length} ${names.length === 1 ? 'file' : 'files'}:`;
    return [heading, ...ordered.slice(0, MOST_SHOWN).map((name) => `  ${shortened(visible(name))}`), ...more];
  });
  return [...(lines.length > 0 ? lines : ['It would change no files.']), CAVEAT].join('\n');
}

function isInDotFolder(name: string): boolean {
  return /(^|\/)\.[^./][^/]*\//.test(name);
}

function shortened(name: string): string {
  return name.length > LONGEST_PATH ? `${name.slice(0, LONGEST_PATH / 2)}…${name.slice(-LONGEST_PATH / 2)}` : name;
}
