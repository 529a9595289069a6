import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Client } from '@modelcontextprotocol/client';
import { bareEnv, CONSOLE, scratchFolder } from '@verbport/test-kit';
import { type ClientOptions, connectStdio } from '@verbport/test-kit/client';
import { onTestFinished } from 'vitest';

/** The first line of a test program that is written with commander. */
const REQUIRE_COMMANDER = `const { program } = require(${JSON.stringify(createRequire(import.meta.url).resolve('commander'))});`;

/** A commander program. It counts its starts in the home folder, where a probe's writes last, and its handlers in ran.log. */
export const SHOP = `${REQUIRE_COMMANDER}
const { appendFileSync } = require('node:fs');
appendFileSync(process.env.HOME + '/starts.log', '.');
const echo = (...args) => {
  const command = args.pop();
  appendFileSync('ran.log', command.name() + '\\n');
  console.log(JSON.stringify({ args: command.args, ...command.opts() }));
};
const order = program.command('order').description('Manage orders');
order.command('list').description('List the orders').option('--state <state>', 'Only these').action(echo);
order.command('add <item>').description('Add an order').option('--note <text>', 'A note').action(echo);
order.command('delete <id>').description('Delete an order').action(echo);
program.command('fail').description('Go wrong').action(() => { console.error('out of stock'); process.exit(3); });
program.command('cat').description('Copy input').action(() => process.stdin.pipe(process.stdout));
program.command('env <name>').description('Print a variable').action((name) => console.log(process.env[name] ?? 'unset'));
program.command('bake').description('Take a while').action(() => setTimeout(() => console.log('baked'), 1500));
// more commands
program.parse();
`;

/** The arguments that name `SHOP` on a command line. */
export const SHOP_ARGS = ['--', 'node', 'shop.cjs'];

/** How a run of the console ended. */
export interface Ended {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** A folder and a home of their own, and ways to run the console there. */
export interface Workspace {
  readonly folder: string;
  readonly env: Record<string, string>;
  /** A file's text, or '' where there is none. */
  readonly read: (name: string) => string;
  /** How often `SHOP` has been started. */
  readonly starts: () => number;
  readonly start: (args: readonly string[], env?: Record<string, string>) => ChildProcessWithoutNullStreams;
  readonly run: (args: readonly string[], options?: { env?: Record<string, string>; stdin?: string }) => Promise<Ended>;
  readonly connect: (args: readonly string[], options?: ClientOptions) => Promise<Client>;
}

/** A config that serves `SHOP`, with these keys added to the file and to the source. */
export function shopConfig(settings: object = {}, source: object = {}): Record<string, string> {
  const config = { version: 1, sources: { shop: { command: ['node', 'shop.cjs'], ...source } }, ...settings };
  return { 'verbport.config.json': JSON.stringify(config, null, 2) };
}

/** Makes a workspace that holds `SHOP` and these files. What it starts ends with the test. */
export function workspace(files: Readonly<Record<string, string | Uint8Array>> = {}): Workspace {
  const folder = scratchFolder({ 'shop.cjs': SHOP, ...files });
  const env = bareEnv();
  const start: Workspace['start'] = (args, extra) => {
    const child = spawn(process.execPath, [CONSOLE, ...args], { cwd: folder, env: { ...env, ...extra } });
    onTestFinished(() => void child.kill());
    return child;
  };
  return {
    folder,
    env,
    start,
    read: (name) => textOf(join(folder, name)),
    starts: () => textOf(`${env.HOME}/starts.log`).length,
    run: (args, options = {}) => {
      const child = start(args, options.env);
      child.stdin.end(options.stdin);
      return endOf(child);
    },
    connect: async (args, options) => {
      const server = { command: process.execPath, args: [CONSOLE, 'serve', ...args], cwd: folder, env };
      const client = await connectStdio(server, options);
      onTestFinished(() => client.close());
      return client;
    },
  };
}

function textOf(file: string): string {
  return existsSync(file) ? readFileSync(file, 'utf8') : '';
}

/** Waits for a process to end, and gives all that it printed. */
export async function endOf(child: ChildProcessWithoutNullStreams): Promise<Ended> {
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (chunk) => {
      printed[stream] += chunk;
    });
  }
  const [status] = await once(child, 'close');
  return { status, ...printed };
}

/** Whether util-linux's `script` is there to give the console a terminal. */
export const HAS_TERMINAL = spawnSync('script', ['-qec', 'true', '/dev/null']).status === 0;

/** Runs the console in a real terminal, types `keys` once `cue` has been shown, and gives the screen as `stdout`. */
export function runInTerminal(
  { folder, env }: Workspace,
  args: readonly string[],
  typing?: { readonly cue: string; readonly keys: string },
): Promise<Ended> {
  const words = [process.execPath, CONSOLE, ...args].map((word) => `'${word.replaceAll("'", "'\\''")}'`);
  const line = `stty cols 200 rows 50; exec ${words.join(' ')}`;
  const child = spawn('script', ['-qec', line, '/dev/null'], { cwd: folder, env: { ...env, TERM: 'xterm' } });
  onTestFinished(() => void child.kill());
  const ended = endOf(child);
  let screen = '';
  child.stdout.on('data', (chunk) => {
    const wasCued = screen.includes(typing?.cue ?? '');
    screen += chunk;
    if (typing && !wasCued && screen.includes(typing.cue)) child.stdin.write(typing.keys);
  });
  return ended;
}

/** Whether the process that wrote its id to the file `pid` has ended. In a container, nothing may have reaped it. */
export function hasEnded({ read }: Workspace): boolean {
  try {
    process.kill(Number(read('pid')), 0);
    return existsSync('/proc') && /\) Z /.test(readFileSync(`/proc/${read('pid')}/stat`, 'utf8'));
  } catch {
    return true;
  }
}
