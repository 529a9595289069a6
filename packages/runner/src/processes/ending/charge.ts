import type { Tree } from './tree.js';

/** Something that must not outlive this process. */
export type Charge = Tree | { readonly folder: string };

/** A charge as one word that means nothing to a shell. */
export function encodeCharge(charge: Charge): string {
  return 'folder' in charge ? `folder:${Buffer.from(charge.folder).toString('hex')}` : `${charge.pid}:${charge.mark}`;
}

/** The charge that a word stands for. */
export function decodeCharge(word: string): Charge {
  const [kind = '', detail = ''] = word.split(':');
  return kind === 'folder' ? { folder: Buffer.from(detail, 'hex').toString() } : { pid: Number(kind), mark: detail };
}
