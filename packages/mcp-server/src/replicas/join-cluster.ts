import type { Sessions } from '../http/sessions.js';
import type { Service } from '../service.js';
import { hostOf } from '../sharing.js';
import { openRedisStore } from '../store/redis-store.js';
import { joinReplicas, type Replicas } from './replicas.js';
import { withSharedJobs } from './shared-jobs.js';
import { createSharedSessions } from './shared-sessions.js';

/** A server as one of several replicas. */
export interface Cluster {
  readonly replicas: Replicas;
  /** The service, with a `job` tool that reaches every replica. */
  readonly service: Service;
  readonly sessions: Sessions;
  /** Counts a request, and gives how many its caller has sent to all replicas in this span. 0 while the store is down. */
  readonly countRequest: (caller: string, seconds: number) => Promise<number>;
  readonly close: () => Promise<void>;
}

/** Moves a service's shared state to the store at this URL. */
export async function joinCluster(alone: Service, url: string): Promise<Cluster> {
  const { sharing, warn } = hostOf(alone);
  let connectionError: string | undefined;
  const store = await openRedisStore(url, (cause) => {
    connectionError = cause;
  });
  sharing.store = store;
  const replicas = await joinReplicas(store, (failure) => {
    const cause = connectionError ?? failure;
    connectionError = undefined;
    warn(failure === undefined ? 'The store is back.' : `The store is down (${cause}). What needs it is refused.`);
  });
  const service = withSharedJobs(alone, replicas);
  return {
    replicas,
    service,
    sessions: await createSharedSessions(service, store),
    countRequest: async (caller, seconds) =>
      replicas.isStoreUp() ? store.add('rate', caller, 1, seconds).catch(() => 0) : 0,
    close: async () => {
      await replicas.close();
      await store.close();
    },
  };
}
