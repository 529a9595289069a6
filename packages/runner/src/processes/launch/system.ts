import { accessSync, closeSync, constants, openSync, readSync, statSync } from 'node:fs';

/** How much of a file `readStart` gives. */
export const START_BYTES = 16_384;

/** What finding a program needs from the system, so that another platform's rules can be tested anywhere. */
export interface System {
  readonly platform: NodeJS.Platform;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The path of Node itself. */
  readonly node: string;
  /** `locked` means that the system would not say. */
  readonly kindOf: (path: string) => 'program' | 'file' | 'folder' | 'locked' | undefined;
  /** The first few kilobytes of a file, or nothing if it cannot be read. */
  readonly readStart: (path: string) => string;
}

/** The system that this process runs on. */
export function thisSystem(): System {
  return {
    platform: process.platform,
    env: process.env,
    node: process.execPath,
    kindOf,
    readStart,
  };
}

function kindOf(path: string): ReturnType<System['kindOf']> {
  let kind: ReturnType<System['kindOf']>;
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) return stats?.isDirectory() ? 'folder' : undefined;
    kind = 'file';
    accessSync(path, constants.X_OK);
    return 'program';
  } catch (error) {
    return kind ?? (['EACCES', 'EPERM'].includes((error as NodeJS.ErrnoException).code ?? '') ? 'locked' : undefined);
  }
}

function readStart(path: string): string {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const bytes = Buffer.allocUnsafe(START_BYTES);
    return bytes.toString('utf8', 0, readSync(file, bytes));
  } catch {
    return '';
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
