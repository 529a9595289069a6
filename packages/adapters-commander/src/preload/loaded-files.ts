import type * as Inspector from 'node:inspector';
import { createRequire } from 'node:module';
import { isAbsolute } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Every file that this process has loaded. Only the debugger lists ES modules, and only `require` lists JSON. */
export function loadedFiles(): string[] {
  const load = createRequire(process.execPath);
  const files = Object.keys(load.cache).filter((file) => isAbsolute(file));
  if (!process.features.inspector) return files;
  const session = new (load('node:inspector') as typeof Inspector).Session();
  session.connect();
  // In the same thread, it announces every script before `post` returns.
  session.on('Debugger.scriptParsed', ({ params: { url, isModule } }) => {
    if (isModule && url.startsWith('file:')) files.push(fileURLToPath(url));
  });
  session.post('Debugger.enable');
  session.disconnect();
  return files;
}
