import { channel } from 'node:diagnostics_channel';
import { debuglog } from 'node:util';

/** What became of a spare or a call. `learning` is a first call: as slow as a cold one, and watched. */
export type WarmEvent =
  | { readonly type: 'ready' | 'warm' | 'learning'; readonly pid?: number }
  | { readonly type: 'cold' | 'retired'; readonly reason: string };

/** The diagnostics channel on which each `WarmEvent` is published, with its source's `cwd`. */
export const WARM_CHANNEL = 'verbport:warm';

const events = channel(WARM_CHANNEL);
const debug = debuglog('verbport');

/** Tells subscribers, and stderr under `NODE_DEBUG=verbport`. */
export function announce(cwd: string, event: WarmEvent): void {
  events.publish({ ...event, cwd });
  debug('%s: %s (%s)', cwd, event.type, 'reason' in event ? event.reason : `pid ${event.pid}`);
}
