import { type ChildProcess, execFile } from 'node:child_process';
import { win32 } from 'node:path';

/**
 * Ends a child and its descendants by force, since Windows has no polite signal for a process without a window. It
 * does nothing once the child has exited: Node then lets go of its id, which Windows soon gives to another process.
 */
export async function endWindowsTree(
  { pid, exitCode, signalCode }: Pick<ChildProcess, 'pid' | 'exitCode' | 'signalCode'>,
  run: (program: string, args: readonly string[]) => Promise<void> = runHidden,
): Promise<void> {
  if (pid === undefined || exitCode !== null || signalCode !== null) return;
  // By its whole path, since Windows would look in the working folder first.
  const taskkill = win32.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
  await run(taskkill, ['/pid', String(pid), '/t', '/f']);
}

function runHidden(program: string, args: readonly string[]): Promise<void> {
  return new Promise((resolve) => execFile(program, args, { windowsHide: true }, () => resolve()));
}
