import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { isPersonPresent, tell } from '../terminal/print.js';
import type { ApprovalsServer } from './servers.js';

const OPENERS: Readonly<Record<string, string>> = { darwin: 'open', win32: 'explorer.exe' };

/** Opens the page in the browser. A local page's link holds its key, so only a terminal is shown that. */
export async function openPage({ url, token, opener }: ApprovalsServer): Promise<void> {
  const program = process.env.BROWSER || (OPENERS[process.platform] ?? 'xdg-open');
  const browser = spawn(program, [opener ?? url], { stdio: 'ignore', detached: true });
  browser.unref();
  const opening = await once(browser, 'spawn').then(
    () => 'Opening the page. If no window comes, go to',
    () => `There is no ${program} to open a browser with. Go to`,
  );
  if (!opener) tell(`${opening} ${url}`);
  else tell(`${opening} ${isPersonPresent() ? `${url}#token=${token}` : opener}`);
}
