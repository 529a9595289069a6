import { hasStoreServer, type StoreServer, startStoreServer } from '@verbport/test-kit';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { eventually } from '../testing/team.js';
import { createMemoryStore } from './memory-store.js';
import { openRedisStore } from './redis-store.js';
import type { Store } from './store.js';

const PROGRAM = ['valkey-server', 'redis-server'].find(hasStoreServer);

describe('a store in memory', () => behavesAsAStore());
describe.skipIf(!PROGRAM)('a store in redis-server or valkey-server', () => behavesAsAStore(PROGRAM));

function behavesAsAStore(program) {
  let server: StoreServer | undefined;
  let store: Store;
  beforeAll(async () => {
    server = program && (await startStoreServer(program));
    store = server ? await openRedisStore(server.url, () => {}) : createMemoryStore();
    await eventually(() => store.get('job', 'ready?'));
  });
  afterAll(async () => {
    await store.close();
    await server?.kill();
  });

  it('keeps any text under any key, apart from other tables', async () => {
    await store.put('job', 'a:*\n é', '', 60);
    await store.put('question', 'a:*\n é', '{"x": "\u2028😀"}', 60);
    expect(await store.get('job', 'a:*\n é')).toBe('');
    expect(await store.get('question', 'a:*\n é')).toBe('{"x": "\u2028😀"}');
    expect(await store.get('job', 'a')).toBeUndefined();
  });

  it('gives a value to only one of those who take it', async () => {
    await store.put('question', 'once', 'mine', 60);
    const taken = await Promise.all([1, 2, 3].map(() => store.take('question', 'once')));
    expect(taken.filter(Boolean)).toEqual(['mine']);
  });

  it('lists what has neither expired nor been taken, and starts the time anew with each put', async () => {
    await Promise.all([store.put('grant', 'renewed', 'old', 0.05), store.put('grant', 'renewed', 'new', 60)]);
    await store.put('grant', 'short', 'short', 0.1);
    await store.put('grant', 'taken', 'taken', 60);
    await store.take('grant', 'taken');
    await eventually(async () => expect(await store.list('grant')).toEqual(['new']));
    expect(await store.list('decision')).toEqual([]);
  });

  it('counts without losing a step, and lets a count expire from its first step', async () => {
    const sums = await Promise.all([1, 2, 3].map(() => store.add('rate', 'ci', 2, 60)));
    expect([sums.sort(), await store.add('rate', 'ci', -7, 60)]).toEqual([[2, 4, 6], -1]);
    await store.add('rate', 'brief', 1, 0.1);
    await eventually(async () => expect(await store.add('rate', 'brief', 0, 60)).toBe(0));
  });

  it('sends a message to the listeners of its channel alone', async () => {
    const [near, far] = [vi.fn(), vi.fn()];
    await Promise.all([store.subscribe('near', near), store.subscribe('far', far)]);
    await store.publish('near', 'hello');
    await eventually(() => expect(near.mock.calls.map(([message]) => message)).toEqual(['hello']));
    expect(far).not.toHaveBeenCalled();
  });
}

it.skipIf(!hasStoreServer())(
  'opens while redis-server is down, holds nothing back, and listens once it is up',
  async () => {
    const gone = await startStoreServer();
    await gone.kill();
    const [onError, listener] = [vi.fn(), vi.fn()];
    const store = await openRedisStore(gone.url, onError);
    onTestFinished(store.close);
    await store.subscribe('news', listener);
    await expect(store.put('job', 'early', '', 60)).rejects.toThrow();
    expect(onError).toHaveBeenCalledWith(expect.stringContaining('ECONNREFUSED'));

    const server = await startStoreServer('redis-server', gone.port);
    onTestFinished(server.kill);
    await eventually(async () => {
      await store.publish('news', 'back');
      expect(listener).toHaveBeenCalled();
    });
    expect(await store.get('job', 'early')).toBeUndefined();
    server.signal('SIGSTOP');
    await expect(store.get('job', 'early')).rejects.toThrow('does not answer');
  },
);

it('refuses a URL that cannot be read, and does not repeat its password', async () => {
  const opening = openRedisStore('redis://:hunter2@host:port', () => {});
  await expect(opening).rejects.toThrow(/^"store" is not a URL of the form \S+$/);
});
