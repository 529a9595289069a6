// The process that a module's functions run in. It stays up between calls, and ends when the console does.
import { AsyncLocalStorage } from 'node:async_hooks';
import { Socket } from 'node:net';
import { fromModule } from '@verbport/adapters-function';
import type { Source } from '@verbport/schema-core';
import { DESCRIPTORS, type HostRequest, type ModuleBuild, type Result, type Task } from '../messages.js';
import { readMessages } from '../read-messages.js';
import { sendReply } from '../send-reply.js';
import { hideEnvironment } from './hide-environment.js';
import { importModule } from './import-module.js';
import { redirectPrints } from './prints.js';

const currentTask = new AsyncLocalStorage<number>();
const running = new Map<number, AbortController>();
const exit = process.exit.bind(process);
let source: Source | undefined;

redirectPrints(() => source && printToTask);
process.on('exit', () => sendReply({ type: 'exiting', id: currentTask.getStore() }));
const requests = new Socket({ fd: DESCRIPTORS.requests, writable: false });
readMessages(
  requests.on('close', () => exit()),
  receive,
);

function receive(request: HostRequest): void {
  switch (request.type) {
    case 'load':
      void load(request);
      break;
    case 'ping':
      // A task that came just before gets to start first, so that its busy loop shows.
      setImmediate(() => sendReply({ type: 'pong' }));
      break;
    case 'abort':
      currentTask.run(request.id, () => running.get(request.id)?.abort());
      break;
    default:
      void currentTask.run(request.id, serve, request.id, request);
  }
}

async function load(request: ModuleBuild): Promise<void> {
  try {
    source = fromModule(await importModule(request), request);
    const catalog = hideEnvironment(source.catalog, process.env);
    sendReply({ type: 'loaded', catalog, validates: source.validate !== undefined });
  } catch (error) {
    sendReply({ type: 'unusable', message: `${request.file} threw as it was loaded: ${withOwnFrames(error)}` });
  }
}

async function serve(id: number, task: Task): Promise<void> {
  const controller = new AbortController();
  running.set(id, controller);
  const result = await perform(source as Source, id, task, controller.signal);
  running.delete(id);
  sendReply({ type: 'done', id, ...result });
}

async function perform(functions: Source, id: number, task: Task, signal: AbortSignal): Promise<Result> {
  const { type, path, input, stdin } = task;
  const call = { verb: { path, summary: '', parameters: [] }, input, stdin };
  if (type === 'validate') return { outcome: { status: 'ok' }, faults: await functions.validate?.(call) };
  const progress = (text: string): void => sendReply({ type: 'progress', id, text });
  return { outcome: await functions.execute(call, { signal, progress, write: () => {} }) };
}

// A print from a timer that has outlived its call belongs to nobody, least of all to whoever calls next.
function printToTask(text: string): void {
  const id = currentTask.getStore();
  if (id !== undefined && running.has(id)) sendReply({ type: 'print', id, text });
}

function withOwnFrames(error: unknown): string {
  const lines = String((error instanceof Error && error.stack) || error).split('\n');
  return lines.filter((line) => !/^\s+at .*(node:|function-ho(st|oks)\.mjs)/.test(line)).join('\n');
}
