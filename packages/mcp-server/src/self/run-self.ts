import { isSetupError, type Source } from '@verbport/schema-core';
import { createService, type Service } from '../service.js';
import { assertFits, type Settings, withEnvironment } from '../settings/settings.js';
import type { Output } from '../stdio/line-transport.js';
import { serveStdio } from '../stdio/serve-stdio.js';
import { stopSignal } from '../stop-signal.js';
import { type OwnProgram, ownOptionsSchema, type SelfOptions, withTexts } from './options.js';
import { assertNotNested, ownSource } from './own-source.js';

/** What `serveSelf` does, once it is loaded. */
export async function runSelf(
  served: OwnProgram | Promise<OwnProgram>,
  options: SelfOptions,
  output: Output,
): Promise<never> {
  try {
    assertNotNested();
    assertFits(ownOptionsSchema, options);
    const source = ownSource(await served, options, console.error);
    const service = createService({
      sources: [source],
      settings: settingsOf(options, source),
      version: typeof options.version === 'string' ? options.version : undefined,
      folder: options.folder,
    });
    // A sandbox that does not work must stop the start.
    await service.ready;
    if (options.port !== undefined) await listen(service, options.port, options);
    else {
      if (process.stdin.isTTY)
        console.error(`Serving ${service.name} over MCP on stdio. Add this command to an MCP client.`);
      await serveStdio(service, { output, env: process.env, signal: stopSignal() });
    }
  } catch (error) {
    if (!isSetupError(error)) throw error;
    console.error(error.message);
    process.exit(2);
  }
  // The author's program may hold a timer or a socket open, and a server must not outlive its client.
  process.exit(0);
}

function settingsOf(options: SelfOptions, source: Source): Settings {
  const given: Settings = Object.fromEntries(
    Object.entries(options).filter(([key]) => !Object.hasOwn(ownOptionsSchema.shape, key)),
  );
  const settings = withEnvironment(withTexts(given), process.env, options.envPrefix);
  if (typeof settings.identity !== 'object') return settings;
  // A probe must see the profile that the calls will see.
  const place = { cwd: options.cwd, env: options.env };
  return {
    ...settings,
    identity: { ...(source.launch ? { source: source.catalog.name } : place), ...settings.identity },
  };
}

async function listen(service: Service, port: number, { host, envPrefix = 'VERBPORT' }: SelfOptions): Promise<void> {
  const { serveHttp } = await import('../http/serve-http.js');
  const env = { ...process.env, VERBPORT_TOKEN: process.env[`${envPrefix}_TOKEN`] };
  const { url, generatedToken, closed } = await serveHttp(service, { port, host, env, signal: stopSignal() });
  console.error(`Serving ${service.name} at ${url}${generatedToken ? `\nBearer token: ${generatedToken}` : ''}`);
  await closed;
}
