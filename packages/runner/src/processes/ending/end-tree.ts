import { setTimeout as sleep } from 'node:timers/promises';
import { type ProcessRow, readProcessTable } from './process-table.js';
import type { ProcessTree } from './tree.js';

// Clients send SIGTERM 2 s after closing our input, and SIGKILL 2 s later.
const POLITE_MS = 1500;
const FORCE_MS = 500;

/** Ends a whole tree: SIGTERM, then SIGKILL for what is left after 1.5 s. It never rejects. */
export async function endTree(tree: ProcessTree): Promise<void> {
  const findMembers = memberFinder(tree);
  // Listed before any signal: once a parent dies, nothing links its children to it.
  let members = await findMembers();
  if (!signalAll(tree, members, 'SIGTERM')) return;
  // A stopped process acts on no signal but SIGKILL until it is continued.
  signalAll(tree, members, 'SIGCONT');

  const began = performance.now();
  for (let pause = 4; performance.now() - began < POLITE_MS; pause = Math.min(pause * 2, 100)) {
    await sleep(pause);
    members = await findMembers();
    if (members ? members.length === 0 : !signal(-tree.pid, 0)) return;
  }
  const forced = performance.now();
  while (signalAll(tree, members, 'SIGKILL') && performance.now() - forced < FORCE_MS) {
    await sleep(10);
    members = await findMembers();
  }
}

/** Lists a tree's living members, and remembers them, so an orphan stays one. `undefined` if there is no table. */
function memberFinder(tree: ProcessTree): () => Promise<ProcessRow[] | undefined> {
  const known = new Map<number, string>();
  const belongs = (row: ProcessRow): boolean =>
    row.group === tree.pid || row.session === tree.pid || known.get(row.pid) === row.started || row.hasMark(tree.mark);
  return async () => {
    const table = await readProcessTable().catch(() => []);
    if (table.length === 0) return undefined;
    const members = new Set(table.filter(belongs));
    for (const member of members) {
      known.set(member.pid, member.started);
      for (const row of table) if (row.parent === member.pid) members.add(row);
    }
    return [...members];
  };
}

/** Signals each member once, since many programs take a second SIGTERM as "skip the clean-up". False if none lives. */
function signalAll(tree: ProcessTree, members: readonly ProcessRow[] | undefined, name: NodeJS.Signals): boolean {
  if (members?.length === 0) return false;
  if (name === 'SIGTERM' && tree.hasSupervisor && members) {
    for (const { pid } of members) if (pid !== tree.pid) signal(pid, name);
    return true;
  }
  const hasGroup = signal(-tree.pid, name);
  for (const { pid, group } of members ?? []) if (group !== tree.pid) signal(pid, name);
  return hasGroup || members !== undefined;
}

function signal(target: number, name: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(target, name);
  } catch {
    return false;
  }
}
