import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { stampOf, statOf } from '../stamp.js';

/** A spare leans on the insides of Node's loader, so it runs only on the lines that it was proved on. */
const OLDEST = [20, 19] as const;
const NEWEST_MAJOR = 26;
const PROBE_TITLE = 'probe';

/** Why each Node that was looked at cannot be a spare, or `undefined` if it can. By the stamp of its file. */
const verdicts = new Map<string, string | undefined>();

/** Whether this Node can be a spare, as far as is known without starting it. */
export function isKnownNode(node: string): boolean {
  const stamp = stampOf(statOf(node));
  if (verdicts.has(stamp)) return verdicts.get(stamp) === undefined;
  return isOurOwn(node) && isSupported(process.versions.node);
}

/** Rejects unless this Node can be a spare. It starts each binary once, with no program, to find out. */
export async function vetNode(node: string): Promise<void> {
  if (isKnownNode(node)) return;
  const stamp = stampOf(statOf(node));
  if (!verdicts.has(stamp)) verdicts.set(stamp, await probe(node));
  const verdict = verdicts.get(stamp);
  if (verdict !== undefined) throw new Error(verdict);
}

async function probe(node: string): Promise<string | undefined> {
  const args = ['-p', 'JSON.stringify([process.title, process.execPath, process.versions])'];
  const options = { cwd: '/', env: { NODE_OPTIONS: `--title=${PROBE_TITLE}` }, timeout: 30_000 };
  try {
    const [title, execPath, versions] = JSON.parse((await promisify(execFile)(node, args, options)).stdout);
    // A version manager's stand-in chooses a Node anew at each start.
    if (execPath !== node || versions.bun || versions.deno || versions.electron) return `${node} stands in for Node`;
    // Without our preload, the program would run at once.
    if (title !== PROBE_TITLE) return `${node} ignores NODE_OPTIONS`;
    return isSupported(versions.node) ? undefined : `warm starts are not proved on Node ${versions.node}`;
  } catch {
    return `${node} does not answer as Node does`;
  }
}

/** Whether it is the very file that runs us, and reads NODE_OPTIONS. */
function isOurOwn(node: string): boolean {
  const stats = statOf(node);
  const variables: Record<string, unknown> = { ...process.config.variables };
  const isPlain = stats && !(stats.mode & 0o6000) && !variables.node_without_node_options;
  return node === process.execPath && !!isPlain && stats.ctimeMs < performance.timeOrigin;
}

function isSupported(version: string): boolean {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return major === OLDEST[0] ? minor >= OLDEST[1] : major >= 22 && major <= NEWEST_MAJOR;
}
