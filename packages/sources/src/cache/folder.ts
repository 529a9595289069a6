import { homedir, tmpdir } from 'node:os';
import { isAbsolute, join } from 'node:path';

/** Where this user's system keeps caches, with our name on the end. */
export function cacheFolder(env: NodeJS.ProcessEnv = process.env, platform: string = process.platform): string {
  if (env.VERBPORT_CACHE) return env.VERBPORT_CACHE;
  if (env.XDG_CACHE_HOME && isAbsolute(env.XDG_CACHE_HOME)) return join(env.XDG_CACHE_HOME, 'verbport');
  if (platform === 'win32') return join(env.LOCALAPPDATA ?? join(home(), 'AppData', 'Local'), 'verbport', 'Cache');
  return join(home(), platform === 'darwin' ? 'Library/Caches' : '.cache', 'verbport');
}

// A container's user may have neither a HOME nor an account.
function home(): string {
  try {
    return homedir();
  } catch {
    return join(tmpdir(), `verbport-${process.getuid?.()}`);
  }
}
