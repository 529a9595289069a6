import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { posix, win32 } from 'node:path';

const CLAUDE_DESKTOP_FILE = 'claude_desktop_config.json';

/** All that decides where a client keeps its settings. */
export interface Machine {
  readonly platform: NodeJS.Platform;
  readonly home: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The names in a folder: none, if there is no such folder. */
  readonly list: (folder: string) => readonly string[];
}

/** The machine that the console runs on. */
export function thisMachine(): Machine {
  return { platform: process.platform, home: homedir(), env: process.env, list: listFolder };
}

/** Joins a path as that machine spells it. */
export function pathOn({ platform }: Machine, ...parts: readonly string[]): string {
  return (platform === 'win32' ? win32 : posix).join(...parts);
}

/** Where desktop programs keep their settings. */
export function settingsFolder(on: Machine): string {
  if (on.platform === 'win32') return on.env.APPDATA || pathOn(on, on.home, 'AppData/Roaming');
  if (on.platform === 'darwin') return pathOn(on, on.home, 'Library/Application Support');
  return xdgFolder(on, 'XDG_CONFIG_HOME', '.config');
}

/** Where programs keep files that nobody clears, as they would a cache. */
export function dataFolder(on: Machine): string {
  if (on.platform === 'win32') return on.env.LOCALAPPDATA || pathOn(on, on.home, 'AppData/Local');
  return on.platform === 'darwin' ? settingsFolder(on) : xdgFolder(on, 'XDG_DATA_HOME', '.local/share');
}

/** Zed's settings folder, which on macOS is not the system's. */
export function zedFolder(on: Machine): string {
  if (on.platform === 'darwin') return pathOn(on, on.home, '.config/zed');
  return pathOn(on, settingsFolder(on), on.platform === 'win32' ? 'Zed' : 'zed');
}

/** Claude Desktop's file. Its packaged Windows build has a folder of its own, where a file hides the usual one. */
export function claudeDesktopFile(on: Machine): string {
  const usual = pathOn(on, settingsFolder(on), 'Claude');
  const packages = pathOn(on, dataFolder(on), 'Packages');
  const packaged = (on.platform === 'win32' ? on.list(packages) : [])
    .filter((name) => name.startsWith('Claude_'))
    .map((name) => pathOn(on, packages, name, 'LocalCache/Roaming/Claude'));
  const inUse = [...packaged, usual].find((folder) => on.list(folder).includes(CLAUDE_DESKTOP_FILE));
  return pathOn(on, inUse ?? packaged[0] ?? usual, CLAUDE_DESKTOP_FILE);
}

function xdgFolder(on: Machine, variable: string, otherwise: string): string {
  const folder = on.env[variable];
  return folder?.startsWith('/') ? folder : pathOn(on, on.home, otherwise);
}

function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
