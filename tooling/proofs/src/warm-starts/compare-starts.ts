import { subscribe } from 'node:diagnostics_channel';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { programSource } from '@verbport/runner';
import type { Source } from '@verbport/schema-core';
import { bareEnv, projectFor, type RepeatedCall } from '@verbport/test-kit';

const READY_WITHIN_MS = 60_000;

/** By folder: the last thing that was announced, and the last way that a call was started. */
const latest = new Map<string, string>();
const starts = new Map<string, string>();
subscribe('verbport:warm', (message) => {
  const { cwd, type } = message as { cwd: string; type: string };
  latest.set(cwd, type);
  if (type !== 'ready') starts.set(cwd, type);
});

/** Makes the same calls warm and cold, in two folders, and compares their output, files and exit status. */
export async function compareStarts(call: RepeatedCall, node: string): Promise<{ text: string; isSound: boolean }> {
  const [warm, cold] = [open(call, node, true), open(call, node, false)];
  // The call as it was learned, one that loads other modules, a wrong one, and the first again.
  const compared = [call.argv, ['--help'], [...call.argv, '--no-such-option'], ['--version'], call.argv];
  // A Node other than our own is looked at after a first call, and learns from the second.
  const lead = [call.argv, call.argv];
  try {
    for (const [index, argv] of [...lead, ...compared].entries()) {
      const [seen, expected] = [await observe(warm, argv), await observe(cold, argv)];
      if (!isDeepStrictEqual(seen, expected)) {
        console.error({ argv, warm: seen, cold: expected });
        return { text: `**differs** on \`${argv.join(' ')}\``, isSound: false };
      }
      const wasWarm = index < lead.length || starts.get(warm.cwd) === 'warm';
      if (!wasWarm || !(await isSpareReady(warm.cwd))) return { text: '**not warm**', isSound: false };
    }
    return { text: `${compared.length} of ${compared.length} alike`, isSound: true };
  } finally {
    await warm.close?.();
  }
}

function open(call: RepeatedCall, node: string, warm: boolean): Source & { cwd: string } {
  const { cwd, executable } = projectFor(call);
  const env = bareEnv({ PATH: [dirname(node), process.env.PATH].join(delimiter) });
  const catalog = { version: 1, name: call.bin, verbs: [], gaps: [] } as const;
  return { ...programSource(catalog, { command: [executable], cwd, env, inheritEnv: [], warm }), cwd };
}

async function observe(source: Source & { cwd: string }, argv: readonly string[]): Promise<unknown> {
  const { cwd } = source;
  const chunks = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  const outcome = await source.execute(
    { verb: { path: [], summary: '', parameters: [] }, input: {}, argv },
    { signal: new AbortController().signal, write: (to, chunk) => chunks[to].push(Buffer.from(chunk)), progress() {} },
  );
  const plain = (bytes: Buffer): string =>
    bytes
      .toString()
      .replaceAll(cwd, '<folder>')
      .replace(/\(node:\d+\)/g, '(node)');
  const files = listFiles(cwd).map((name) => [name, plain(readFileSync(join(cwd, name)))]);
  return { outcome, stdout: plain(Buffer.concat(chunks.stdout)), stderr: plain(Buffer.concat(chunks.stderr)), files };
}

function listFiles(root: string, folder = ''): string[] {
  const names = readdirSync(join(root, folder)).filter((name) => name !== 'node_modules');
  const paths = names.map((name) => join(folder, name));
  return paths.flatMap((path) => (statSync(join(root, path)).isDirectory() ? listFiles(root, path) : path));
}

async function isSpareReady(folder: string): Promise<boolean> {
  const deadline = performance.now() + READY_WITHIN_MS;
  while (latest.get(folder) !== 'ready' && performance.now() < deadline) await sleep(20);
  return latest.get(folder) === 'ready';
}
