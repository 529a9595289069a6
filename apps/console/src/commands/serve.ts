import { type Service, serveStdio } from '@verbport/mcp-server';
import { setupError } from '@verbport/schema-core';
import type { Surface } from '@verbport/surface-policy';
import { Option } from 'commander';
import { policyOptions, type SetupFlags, serveArguments, sourceOptions, wholeNumber } from '../config/flags.js';
import { reloadSetup } from '../config/reload.js';
import { loadServedSetup } from '../config/setup.js';
import { openSources } from '../open-sources.js';
import { startService } from '../session.js';
import { chosenSignals } from '../telemetry/chosen-signals.js';
import { beforeEnd, endSignal, expectSignal, takeHangUps } from '../terminal/ending.js';
import { count } from '../terminal/phrases.js';
import { tell, warn } from '../terminal/print.js';
import type { CommandDefinition, Invocation } from './definition.js';

// Counted from the start of the process, which is when a client starts counting.
const CONNECT_WITHIN_MS = 5000;

interface ServeFlags extends SetupFlags {
  readonly http?: number;
  readonly host?: string;
}

/** The main job. */
export const command: CommandDefinition<ServeFlags> = {
  summary: 'Serve programs to an MCP client, over stdio or HTTP',
  options: [
    new Option('--http <port>', 'serve Streamable HTTP at /mcp in place of stdio').argParser(wholeNumber(0, 65_535)),
    new Option('--host <address>', 'the address that --http binds to (default: loopback)'),
    ...sourceOptions(),
    ...policyOptions(),
  ],
  examples: ['serve --example', "serve --read 'git log' --deny 'git push' -- git", 'serve --http 8080'],
  run: serve,
};

async function serve({ flags, program }: Invocation<ServeFlags>): Promise<number> {
  if (flags.host !== undefined && flags.http === undefined) throw setupError('usage', '--host needs --http <port>.');
  const setup = await loadServedSetup(flags, program);
  const service = startService(setup, openSources(setup));
  // On stdio SIGHUP still ends the server: its client has gone.
  if (flags.http !== undefined) takeHangUps(() => reloadSetup(service, setup, () => loadServedSetup(flags, program)));
  await startTelemetry(service);
  await Promise.race([service.ready, new Promise((go) => setTimeout(go, CONNECT_WITHIN_MS - performance.now()))]);
  expectSignal();
  const serving =
    flags.http === undefined
      ? overStdio(service, serveArguments(flags, program))
      : overHttp(service, flags.http, flags.host);
  beforeEnd(() => serving);
  await serving;
  return 0;
}

async function startTelemetry(service: Service): Promise<void> {
  const signals = chosenSignals(process.env, warn);
  if (!signals.traces && !signals.metrics) return;
  beforeEnd((await import('../telemetry/start-exporters.js')).startExporters(service, signals));
}

async function overStdio(service: Service, args: readonly string[]): Promise<void> {
  if (process.stdin.isTTY || process.stderr.isTTY)
    service.ready.then(
      (surface) => greet(service, surface, args),
      () => {},
    );
  await serveStdio(service, { env: process.env, signal: endSignal });
  // No client ever came, so whoever started this is waiting to hear whether the set-up is sound.
  if (!process.stdin.bytesRead && !endSignal.aborted) await service.ready;
}

async function overHttp(service: Service, port: number, host?: string): Promise<void> {
  const { serveHttp } = await import('@verbport/mcp-server/http');
  const { url, generatedToken, closed } = await serveHttp(service, { port, host, env: process.env, signal: endSignal });
  tell(`Serving ${service.name} at ${url}`);
  if (generatedToken) tell(`Bearer token, shown once (set VERBPORT_TOKEN to choose your own): ${generatedToken}`);
  await Promise.race([closed, service.ready.then(() => closed)]);
}

// A client that passes its terminal on as our stderr needs no directions.
function greet({ name }: Service, surface: Surface, args: readonly string[]): void {
  const persona = surface.persona === undefined ? '' : `, as ${surface.persona}`;
  tell(`Serving ${name} over stdio: ${count(surface.permitted().length, 'verb')}, ${surface.mode} surface${persona}.`);
  if (!process.stdin.isTTY) return;
  const entry = { command: process.execPath, args: [process.argv[1], ...args] };
  tell(
    [
      '\nA client starts this server itself. To connect one, run "install <client>" in place of "serve",',
      'or add this to its MCP servers:\n',
      `  ${JSON.stringify(name.split(', ')[0])}: ${JSON.stringify(entry)}\n`,
      'To see what an agent will, run "inspect", "search" or "call". Ctrl-C stops the server.',
    ].join('\n'),
  );
}
