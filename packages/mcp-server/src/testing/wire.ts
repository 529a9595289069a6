import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { callTool, connect } from '@verbport/test-kit/client';
import { onTestFinished } from 'vitest';
import { serveStdio } from '../stdio/serve-stdio.js';
import { shopService } from './shop.js';

/** Serves over a pair of pipes, and gives their far ends. */
export function pipesTo(service) {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const served = serveStdio(service, { input, output });
  onTestFinished(() => input.end() && served.catch(() => {}));
  return { input, served, lines: createInterface({ input: output }) };
}

/** The official client, connected to a service over stdio framing. */
async function clientOf(service, options) {
  const { input, lines } = pipesTo(service);
  const transport = {
    start: async () => void lines.on('line', (line) => transport.onmessage(JSON.parse(line))),
    send: async (message) => void input.write(`${JSON.stringify(message)}\n`),
    close: async () => void input.end(),
  };
  const client = await connect(transport, options);
  return { client, call: (name, args, more) => callTool(client, name, args, more) };
}

/** The shop, served, with a client. */
export async function shopClient(settings, options, more) {
  const shop = shopService(settings, more);
  return { ...shop, ...(await clientOf(shop.service, options)) };
}

/** A request of the 2026-07-28 revision, from a client that can show forms. */
export function modernRequest(id, method, params = {}) {
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientInfo': { name: 'by-hand', version: '1' },
    'io.modelcontextprotocol/clientCapabilities': { elicitation: { form: {} } },
  };
  return { jsonrpc: '2.0', id, method, params: { ...params, _meta } };
}

/** Sends lines by hand, as no well-behaved client would, and gives each answer. */
export function rawLine(service) {
  const { input, lines, served } = pipesTo(service);
  const answers = lines[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await answers.next()).value);
  const send = (line) => {
    input.write(`${typeof line === 'string' ? line : JSON.stringify(line)}\n`);
    return next();
  };
  return { send, next, input, served };
}
