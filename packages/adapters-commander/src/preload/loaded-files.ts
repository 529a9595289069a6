import { Session } from 'node:inspector';
import { createRequire } from 'node:module';
import { isAbsolute } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Every file that this process has loaded. Only the debugger lists ES modules, and only `require` lists JSON. */
export function loadedFiles(): string[] {
  const files = Object.keys(createRequire(process.execPath).cache);
  const session = new Session();
  session.connect();
  // In the same thread, it announces every script before `post` returns.
  session.on('Debugger.scriptParsed', ({ params: { url, isModule } }) => {
    if (isModule && url.startsWith('file:')) files.push(fileURLToPath(url));
  });
  session.post('Debugger.enable');
  session.disconnect();
  return files.filter((file) => isAbsolute(file));
}
