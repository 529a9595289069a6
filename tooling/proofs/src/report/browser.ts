import { pathToFileURL } from 'node:url';
import { locateProgram } from '@verbport/runner';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';

const OFFLINE = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** An open page, and all that it did wrong: errors, blocked content and requests for anything but itself. */
export interface Opened {
  readonly page: Page;
  readonly faults: readonly string[];
  /** The time since the last lap, or since before it was opened. */
  readonly lap: () => Promise<string>;
}

/** Starts the `chromium` on PATH, or the browser that CHROMIUM names. */
export function startBrowser(): Promise<Browser> {
  const executablePath = locateProgram({ command: [process.env.CHROMIUM ?? 'chromium'] });
  return chromium.launch({ executablePath, args: OFFLINE });
}

/** Opens a file in a new window. */
export async function open(browser: Browser, file: string, options: BrowserContextOptions = {}): Promise<Opened> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, ...options });
  const url = pathToFileURL(file).href;
  const faults: string[] = [];
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => request.url() !== url && faults.push(request.url()));
  const lap = await startClock(page);
  await page.goto(url);
  return { page, faults, lap };
}

// The processor time of the page's own thread, which holds on a busy machine.
async function startClock(page: Page): Promise<() => Promise<string>> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  let last = 0;
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    const now = metrics.find(({ name }) => name === 'ThreadTime')?.value ?? Number.NaN;
    const lap = now - last;
    last = now;
    return `${lap.toFixed(1)} s`;
  };
}
