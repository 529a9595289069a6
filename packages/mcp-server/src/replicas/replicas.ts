import { crypto } from '../crypto.js';
import type { Store } from '../store/store.js';
import { BEAT_MS, keepPresent, type Presence, type ReplicaRecord } from './presence.js';
import { createLetterbox, seal } from './sealed-messages.js';

type Message =
  | { readonly id: string; readonly from: ReplicaRecord; readonly service: string; readonly input: unknown }
  | { readonly id: string; readonly output: unknown }
  | { readonly id: string; readonly stop: true };

/** What one replica does for the others. Its input and output are JSON. */
type ReplicaHandler<Input, Output> = (input: Input, signal: AbortSignal) => Output | Promise<Output>;

/** Runs a handler on the named replica. It gives `undefined` if that is dead, and rejects if no answer comes in time. */
export type RemoteHandler<Input, Output> = (
  replica: string,
  input: Input,
  limits: { readonly seconds: number; readonly signal?: AbortSignal },
) => Promise<Output | undefined>;

/** The replicas of one server, as one of them sees them. A call lives in the one that took it, and the others ask. */
export interface Replicas extends Presence {
  readonly ownId: string;
  readonly ids: () => Promise<string[]>;
  /** Offers a handler to every replica, and gives the way to call theirs. */
  readonly offer: <Input, Output>(
    service: string,
    handler: ReplicaHandler<Input, Output>,
  ) => RemoteHandler<Input, Output>;
}

/** Joins the replicas that share this store. `onChange` hears when the store fails, and when it is back. */
export async function joinReplicas(store: Store, onChange: (failure?: string) => void): Promise<Replicas> {
  const letterbox = await createLetterbox<Message>();
  const own = { id: crypto().randomBytes(4).toString('hex'), key: letterbox.publicKey };
  const handlers = new Map<string, ReplicaHandler<never, unknown>>();
  const awaited = new Map<string, (output: unknown) => void>();
  const answering = new Map<string, AbortController>();
  const send = async (to: ReplicaRecord, message: Message): Promise<void> =>
    store.publish(`replica:${to.id}`, await seal(message, to.key));

  const receive = async (sealed: string): Promise<void> => {
    const message = await letterbox.open(sealed);
    const { id } = message;
    if ('stop' in message) return answering.get(id)?.abort();
    if (!('service' in message)) return awaited.get(id)?.(message.output);
    const stop = new AbortController();
    answering.set(id, stop);
    try {
      const output = await handlers.get(message.service)?.(message.input as never, stop.signal);
      await send(message.from, { id, output });
    } finally {
      answering.delete(id);
    }
  };
  // The replica that asked learns of the failure when its wait times out.
  await store.subscribe(`replica:${own.id}`, (sealed) => receive(sealed).catch(() => {}));
  const presence = await keepPresent(store, own, onChange);

  const find = async (id: string): Promise<ReplicaRecord | undefined> => {
    const stored = await store.get('replica', id);
    return stored === undefined ? void (await presence.assertStoreUp()) : JSON.parse(stored);
  };
  const ask = async (to: ReplicaRecord, service: string, input: unknown, limit: AbortSignal): Promise<unknown> => {
    const id = crypto().randomUUID();
    let watch: NodeJS.Timeout | undefined;
    try {
      return await new Promise((resolve, reject) => {
        awaited.set(id, resolve);
        limit.onabort = () => {
          send(to, { id, stop: true }).catch(() => {});
          reject(new Error('The replica did not answer.'));
        };
        watch = setInterval(() => find(to.id).then((alive) => alive ?? resolve(undefined), reject), BEAT_MS);
        send(to, { id, from: own, service, input }).catch(reject);
      });
    } finally {
      clearInterval(watch);
      awaited.delete(id);
    }
  };
  return {
    ...presence,
    ownId: own.id,
    ids: async () => {
      await presence.assertStoreUp();
      return (await store.list('replica')).map((stored) => (JSON.parse(stored) as ReplicaRecord).id);
    },
    offer: <Input, Output>(service: string, handler: ReplicaHandler<Input, Output>): RemoteHandler<Input, Output> => {
      handlers.set(service, handler);
      return async (replica, input, { seconds, signal }) => {
        const to = await find(replica);
        const limit = new AbortController();
        const stop = (): void => limit.abort();
        const timer = setTimeout(stop, seconds * 1000);
        signal?.addEventListener('abort', stop);
        try {
          signal?.throwIfAborted();
          return to && ((await ask(to, service, input, limit.signal)) as Output | undefined);
        } finally {
          clearTimeout(timer);
          signal?.removeEventListener('abort', stop);
        }
      };
    },
  };
}
