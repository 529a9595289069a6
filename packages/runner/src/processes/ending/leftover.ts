import type { ProcessTree } from './tree.js';

/** Something that must not outlive this process. */
export type Leftover = ProcessTree | { readonly folder: string };

/** A leftover as one word that means nothing to a shell. */
export function encodeLeftover(leftover: Leftover): string {
  return 'folder' in leftover
    ? `folder:${Buffer.from(leftover.folder).toString('hex')}`
    : `${leftover.pid}:${leftover.mark}`;
}

/** The leftover that a word stands for. */
export function decodeLeftover(word: string): Leftover {
  const [kind = '', detail = ''] = word.split(':');
  return kind === 'folder' ? { folder: Buffer.from(detail, 'hex').toString() } : { pid: Number(kind), mark: detail };
}
