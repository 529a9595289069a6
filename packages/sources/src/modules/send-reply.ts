import { writeSync } from 'node:fs';
import { type ChildReply, DESCRIPTORS } from './messages.js';

/** Sends from a child. It blocks, so that a reply gets out of a busy loop or ahead of an exit, and none pile up. */
export function sendReply(reply: ChildReply): void {
  const bytes = Buffer.from(`${JSON.stringify(reply)}\n`);
  for (let sent = 0; sent < bytes.length; ) sent += writeSync(DESCRIPTORS.replies, bytes, sent);
}
