import type { RedisClientType } from '@redis/client';
import { messageOf, setupError } from '@verbport/schema-core';
import { LISTED_TABLES, type Store } from './store.js';

// The number is the version of the stored format.
const PREFIX = 'verbport:1';
const ANSWER_MS = 3000;
const RECONNECT_MS = 250;

// A listed table has a set of its keys, from which the expired ones are dropped as it is read.
const LIST = `
local values = {}
for _, key in ipairs(redis.call('SMEMBERS', KEYS[1])) do
  local value = redis.call('GET', key)
  if value then table.insert(values, value) else redis.call('SREM', KEYS[1], key) end
end
return values`;

/** A store on Redis or Valkey. It opens even while the server is down, and keeps trying to reach it. */
export async function openRedisStore(url: string, onError: (cause: string) => void): Promise<Store> {
  const commands = await createClient(url);
  const messages = commands.duplicate();
  const channels = new Map<string, (message: string) => void>();
  // The client renews a subscription by itself, but only one that it has once made.
  const subscribeAll = async (): Promise<void> => {
    await Promise.all([...channels].map(([channel, listener]) => messages.subscribe(channel, listener)));
  };
  messages.on('ready', () => subscribeAll().catch(() => {}));
  const firstAttempts = [commands, messages].map(
    (client) =>
      new Promise((attempted) => {
        client.on('error', (error) => attempted(onError(messageOf(error) || String(error.code))));
        client.connect().then(attempted, attempted);
      }),
  );
  await inTime(Promise.all(firstAttempts)).catch(() => {});

  const keyOf = (table: string, key: string): string => `${PREFIX}:${table}:${key}`;
  const indexOf = (table: string): string => `${PREFIX}:${table}`;
  // A replica whose subscription is down must not look healthy, so its other commands fail too.
  const send = async <Answer>(command: () => Promise<Answer>): Promise<Answer> => {
    if (!commands.isReady || !messages.isReady) throw new Error('there is no connection');
    return inTime(command());
  };
  return {
    put: async (table, key, value, seconds) => {
      const write = commands.multi().set(keyOf(table, key), value, { expiration: lasting(seconds) });
      if (LISTED_TABLES.some((listed) => listed === table)) write.sAdd(indexOf(table), keyOf(table, key));
      await send(() => write.exec());
    },
    get: async (table, key) => (await send(() => commands.get(keyOf(table, key)))) ?? undefined,
    take: async (table, key) => (await send(() => commands.getDel(keyOf(table, key)))) ?? undefined,
    list: async (table) => (await send(() => commands.eval(LIST, { keys: [indexOf(table)] }))) as string[],
    add: async (table, key, amount, seconds) => {
      const begin = commands.multi().set(keyOf(table, key), '0', { condition: 'NX', expiration: lasting(seconds) });
      const [, sum] = await send(() => begin.incrBy(keyOf(table, key), amount).exec());
      return Number(sum);
    },
    publish: async (channel, message) => void (await send(() => commands.publish(`${PREFIX}:${channel}`, message))),
    subscribe: async (channel, listener) => {
      channels.set(`${PREFIX}:${channel}`, listener);
      await send(subscribeAll).catch(() => {});
    },
    close: async () => {
      for (const client of [commands, messages]) if (client.isOpen) client.destroy();
    },
  };
}

async function createClient(url: string): Promise<RedisClientType> {
  const redis = await import('@redis/client').catch((error) => {
    if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw setupError('missing_peer', '"store" needs the optional peer @redis/client. Run: npm install @redis/client');
  });
  try {
    // The pings find a connection that has died in silence.
    const socket = { reconnectStrategy: () => RECONNECT_MS, socketTimeout: 5 * ANSWER_MS };
    return redis.default.createClient({ url, socket, pingInterval: ANSWER_MS, disableOfflineQueue: true });
  } catch {
    // The cause would quote the URL, with its password.
    throw setupError(
      'bad_settings',
      '"store" is not a URL of the form redis[s]://[user:password@]host[:port][/number].',
    );
  }
}

function lasting(seconds: number): { readonly type: 'PX'; readonly value: number } {
  return { type: 'PX', value: Math.ceil(seconds * 1000) };
}

// The client's own time limit ends once a command is written, so it would wait on a frozen server.
function inTime<Answer>(answer: Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('it does not answer')), ANSWER_MS);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
