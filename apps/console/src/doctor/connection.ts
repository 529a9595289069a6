import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { beforeEnd } from '../terminal/ending.js';
import { VERSION } from '../version.js';

const PATIENCE_SECONDS = 60;

/** Sends one request and gives its result. It rejects with a sentence that says what went wrong. */
export type SendRequest = <Result>(method: string, params?: object) => Promise<Result>;

/**
 * Starts this console with these arguments and shakes hands with it. It reads the wire itself, since a client
 * library would pass over a stray line on stdout, and that is one of the things to find.
 */
export async function connectToSelf(args: readonly string[]): Promise<SendRequest> {
  const server = spawn(process.execPath, [process.argv[1] ?? '', ...args]);
  const closed = once(server, 'close');
  let stderr = '';
  server.stderr.setEncoding('utf8').on('data', (chunk: string) => {
    stderr += chunk;
  });
  // A server that has gone shows as the end of its output.
  server.stdin.on('error', () => {});
  beforeEnd(() => server.kill() && closed);
  const lines = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
  const send = (message: object): unknown => server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);

  async function readAnswer<Result>(id: number): Promise<Result> {
    const { value, done } = await lines.next();
    if (done) throw new Error(`The server ended with status ${(await closed)[0]}. ${stderr.trim()}`);
    if (!value.startsWith('{')) throw new Error(`The server printed something that is not protocol: ${value}`);
    const message = JSON.parse(value);
    if (message.id !== id) return readAnswer(id);
    if (message.error) throw new Error(`The server answered with an error: ${message.error.message}`);
    return message.result;
  }

  let lastId = 0;
  const request: SendRequest = async (method, params = {}) => {
    send({ id: ++lastId, method, params });
    const late = once(AbortSignal.timeout(PATIENCE_SECONDS * 1000), 'abort').then(() => {
      throw new Error(`The server did not answer "${method}" within ${PATIENCE_SECONDS} s.`);
    });
    return Promise.race([readAnswer<never>(lastId), late]);
  };
  const clientInfo = { name: 'verbport-doctor', version: VERSION };
  await request('initialize', { protocolVersion: '2025-11-25', capabilities: {}, clientInfo });
  send({ method: 'notifications/initialized' });
  return request;
}
