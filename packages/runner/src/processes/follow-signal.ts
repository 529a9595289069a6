import { setMaxListeners } from 'node:events';

/** A signal that fires with another, or by itself. */
export interface FollowingSignal {
  readonly signal: AbortSignal;
  readonly abort: () => void;
  /** Stops following, which leaves no listener on the other. */
  readonly release: () => void;
}

/** Makes a `FollowingSignal`. */
export function followSignal(leader: AbortSignal | undefined): FollowingSignal {
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  // Each stage of a pipeline listens, and Node warns at the eleventh listener.
  setMaxListeners(0, stop.signal);
  leader?.addEventListener('abort', abort);
  if (leader?.aborted) abort();
  return { signal: stop.signal, abort, release: () => leader?.removeEventListener('abort', abort) };
}
