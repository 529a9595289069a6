import type { ApprovalRequest, Approver } from './approval/approver.js';
import type { Host } from './host.js';
import type { Service } from './service.js';
import type { Settings } from './settings/settings.js';
import type { Store } from './store/store.js';
import type { CallObserver } from './telemetry/observer.js';

/** What a transport may add to a service before its first call, so that a server loads only what its settings use. */
export interface Sharing {
  /** In memory, unless the HTTP handler has connected the settings' `store`. */
  store: Store;
  /** There once a transport serves the approvals page. */
  queue?: ApprovalQueue;
  /** Throws a `SetupError` for reloaded settings that the transport cannot serve. */
  checkReload?: (settings: Settings) => void;
  /** There once the service is instrumented. */
  observer?: CallObserver;
}

/** The queue, as a call sees it. */
export interface ApprovalQueue {
  /** Shows a call to the approvers until one of them settles it. It rejects when the call expires. */
  readonly approver: Approver;
  /** Uses up a call of a grant that covers this one, if there is any. It rejects while the store is down. */
  readonly useGrant: (request: ApprovalRequest) => Promise<{ approver: string; grant: string } | undefined>;
  /** Tells the agent where a person can settle its call. */
  readonly directions: () => string;
  /** How many calls wait in this replica. */
  readonly length: () => number;
}

/** The key under which a service keeps its host, for our own transports. */
export const HOST: unique symbol = Symbol.for('verbport.host');

/** The inside of a service that `createService` made. */
export function hostOf(service: Service): Host {
  return (service as Service & { readonly [HOST]: Host })[HOST];
}
