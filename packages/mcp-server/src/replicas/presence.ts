import { messageOf } from '@verbport/schema-core';
import type { JWK } from 'jose';
import type { Store } from '../store/store.js';

/** How often a replica tells the store that it lives. */
export const BEAT_MS = 1000;
const DEAD_AFTER_SECONDS = 6;
// After an outage the store may be empty, and the other replicas need a moment to fill it again.
const REFILL_MS = 2.5 * BEAT_MS;

/** A living replica, and the public key for messages to it. */
export interface ReplicaRecord {
  readonly id: string;
  readonly key: JWK;
}

/** This replica's standing in the store. */
export interface Presence {
  /** The store answers, and has done so for long enough to be believed. */
  readonly isStoreUp: () => boolean;
  /** Rejects unless a record that is missing from the store can be taken to be gone. */
  readonly assertStoreUp: () => Promise<void>;
  /** Calls the listener after an outage, to put back what the store may have lost. */
  readonly onRecovery: (refill: () => Promise<unknown>) => void;
  readonly close: () => Promise<void>;
}

/** Keeps a replica's record alive, and calls `onChange` when the store fails and when it is back. */
export async function keepPresent(
  store: Store,
  own: ReplicaRecord,
  onChange: (failure?: string) => void,
): Promise<Presence> {
  const refills: (() => Promise<unknown>)[] = [];
  const isListed = async (): Promise<boolean> => (await store.get('replica', own.id)) !== undefined;
  let state: 'new' | 'up' | 'down' | 'closed' = 'new';
  let trustedFrom = 0;
  let timer: NodeJS.Timeout | undefined;
  const isStoreUp = (): boolean => state === 'up' && performance.now() >= trustedFrom;

  const beat = async (): Promise<void> => {
    if (state === 'down' || (state === 'up' && !(await isListed()))) {
      trustedFrom = performance.now() + REFILL_MS;
      await Promise.all(refills.map((refill) => refill()));
    }
    await store.put('replica', own.id, JSON.stringify(own), DEAD_AFTER_SECONDS);
  };
  const keepBeating = async (): Promise<void> => {
    const failure = await beat().then(() => undefined, messageOf);
    if (state === 'closed') return;
    if ((failure !== undefined) !== (state === 'down')) onChange(failure);
    state = failure === undefined ? 'up' : 'down';
    timer = setTimeout(keepBeating, BEAT_MS).unref();
  };
  await keepBeating();
  return {
    isStoreUp,
    assertStoreUp: async () => {
      if (!(await isListed()) || !isStoreUp()) throw new Error('The store is down.');
    },
    onRecovery: (refill) => void refills.push(refill),
    close: async () => {
      state = 'closed';
      clearTimeout(timer);
      await store.take('replica', own.id).catch(() => {});
    },
  };
}
