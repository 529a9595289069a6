import type { Block, Page } from './page.js';

/** How a block is checked. A `file` is only written, and a later block uses it. */
export type Role = 'program' | 'transcript' | 'config' | 'file';

/** Whether a block is plainly not to be run: a drawing, or commands that need other programs or a network. */
export function isProse({ language, title }: Block): boolean {
  return title === undefined && (language === 'sh' || language === 'text');
}

/** The role of a block that is not prose. Throws for one that nothing would check. */
export function roleOf(block: Block, page: Page): Role {
  const { language, title } = block;
  if (title === undefined) {
    if (language === 'ts' || language === 'js') return 'program';
    if (language === 'console') return 'transcript';
    throw new Error(`Nothing runs a block of "${language}". Give it a title="<file>", or mark it sh or text.`);
  }
  if (title.endsWith('.config.json')) return 'config';
  const users = page.blocks.filter((other) => other !== block && !isProse(other));
  if (users.some(({ text }) => text.includes(title))) return 'file';
  throw new Error(`No block that is run uses ${title}. Show it at work, in a console block or a program.`);
}
