import { accessSync, constants, readFileSync, statSync } from 'node:fs';

/** What finding a program needs from the system, so that another platform's rules can be tested anywhere. */
export interface Host {
  readonly platform: NodeJS.Platform;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The path of Node itself. */
  readonly node: string;
  readonly kindOf: (path: string) => 'program' | 'file' | 'folder' | undefined;
  readonly readText: (path: string) => string;
}

/** The system that this process runs on. */
export function thisHost(): Host {
  return {
    platform: process.platform,
    env: process.env,
    node: process.execPath,
    kindOf,
    readText: (path) => readFileSync(path, 'utf8'),
  };
}

function kindOf(path: string): ReturnType<Host['kindOf']> {
  let kind: ReturnType<Host['kindOf']>;
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) return stats?.isDirectory() ? 'folder' : undefined;
    kind = 'file';
    accessSync(path, constants.X_OK);
    return 'program';
  } catch {
    return kind;
  }
}
