import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import type { Socket } from 'node:net';
import { parse } from 'node:path';
import { reaperPath } from '../reaper-path.js';
import { type Charge, encodeCharge } from './charge.js';

const SHELL = '/bin/sh';

// Keeps a list from lines of `+word` and `-word`. Its input ends when this process does, by whatever cause, and it
// becomes the reaper if anything is still listed. A waiting shell costs about 1 MB, and a waiting Node about 40.
const KEEP_LIST = `trap '' HUP INT TERM; live=' '
while read -r line; do
  word=\${line#?}
  case $line in
    +*) live="$live$word " ;;
    *) live="\${live%% $word *} \${live#* $word }" ;;
  esac
done
[ "$live" = ' ' ] || exec "$@" $live`;

const charges = new Set<string>();
let input: Socket | undefined;

/** Has a tree ended, or a folder removed, if this process dies first. The function that it returns calls that off. */
export function watch(charge: Charge): () => void {
  const word = encodeCharge(charge);
  charges.add(word);
  if (input) input.write(`+${word}\n`);
  else startWatchdog();
  return () => {
    if (charges.delete(word)) input?.write(`-${word}\n`);
  };
}

function startWatchdog(): void {
  const hasShell = process.platform !== 'win32' && existsSync(SHELL);
  const args = hasShell ? ['-c', KEEP_LIST, 'verbport-watchdog', process.execPath, reaperPath()] : [reaperPath()];
  try {
    const watchdog = spawn(hasShell ? SHELL : process.execPath, args, {
      cwd: parse(process.execPath).root,
      env: {},
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: true,
      windowsHide: true,
    });
    watchdog.on('error', warn).unref();
    if (watchdog.pid === undefined) return;
    // If it is lost, the next charge starts another, which is told the whole list.
    watchdog.once('exit', () => {
      input = undefined;
    });
    input = (watchdog.stdin as Socket).on('error', () => {}).unref();
    input.write([...charges].map((word) => `+${word}\n`).join(''));
  } catch (error) {
    warn(error);
  }
}

function warn(error: unknown): void {
  process.emitWarning(`The watchdog did not start, so running calls would outlive a SIGKILL: ${String(error)}`);
}
