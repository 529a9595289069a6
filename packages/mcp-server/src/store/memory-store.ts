import type { Store } from './store.js';

interface Stored {
  value: string;
  readonly expiry: NodeJS.Timeout;
}

/** The store of a server that has no replicas. */
export function createMemoryStore(): Store {
  const tables = new Map<string, Map<string, Stored>>();
  const listeners: { readonly channel: string; readonly listener: (message: string) => void }[] = [];
  const rowsOf = (table: string): Map<string, Stored> => {
    const rows = tables.get(table) ?? new Map<string, Stored>();
    tables.set(table, rows);
    return rows;
  };
  const take = (table: string, key: string): string | undefined => {
    const row = rowsOf(table).get(key);
    clearTimeout(row?.expiry);
    rowsOf(table).delete(key);
    return row?.value;
  };
  const put = (table: string, key: string, value: string, seconds: number): Stored => {
    take(table, key);
    const row = { value, expiry: setTimeout(take, seconds * 1000, table, key).unref() };
    rowsOf(table).set(key, row);
    return row;
  };
  return {
    put: async (table, key, value, seconds) => void put(table, key, value, seconds),
    get: async (table, key) => rowsOf(table).get(key)?.value,
    take: async (table, key) => take(table, key),
    list: async (table) => [...rowsOf(table).values()].map(({ value }) => value),
    add: async (table, key, amount, seconds) => {
      const row = rowsOf(table).get(key) ?? put(table, key, '0', seconds);
      row.value = String(Number(row.value) + amount);
      return Number(row.value);
    },
    publish: async (channel, message) => {
      for (const one of listeners) if (one.channel === channel) queueMicrotask(() => one.listener(message));
    },
    subscribe: async (channel, listener) => void listeners.push({ channel, listener }),
    close: async () => {
      for (const [table, rows] of tables) for (const key of rows.keys()) take(table, key);
      listeners.length = 0;
    },
  };
}
