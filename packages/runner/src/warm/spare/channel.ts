import fs from 'node:fs';
import { CHANNEL_FD, type Order, type SpareReport } from '../protocol.js';

// Taken now, since the program may replace them.
const { readSync, writeSync } = fs;
const { stringify } = JSON;

const chunk = Buffer.allocUnsafeSlow(65_536);
let unread = Buffer.alloc(0);

/** Blocks until the next order. The channel ends when the server does, and then so does this process. */
export function receive(): Order {
  while (!unread.includes('\n')) {
    const length = readSync(CHANNEL_FD, chunk);
    if (length === 0) process.exit(0);
    unread = Buffer.concat([unread, chunk.subarray(0, length)]);
  }
  const end = unread.indexOf('\n');
  const order = JSON.parse(unread.toString('utf8', 0, end));
  unread = unread.subarray(end + 1);
  return order;
}

/** Reports to the server. It never throws. */
export function send(report: SpareReport): void {
  try {
    writeSync(CHANNEL_FD, `${stringify(report)}\n`);
  } catch {
    // The server has gone, and its watchdog is about to end this process.
  }
}
