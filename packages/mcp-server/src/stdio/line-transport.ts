import type { Readable } from 'node:stream';
import {
  INVALID_REQUEST,
  type JSONRPCMessage,
  PARSE_ERROR,
  parseJSONRPCMessage,
  type RequestId,
  type Transport,
} from '@modelcontextprotocol/server';
import { isRecord } from '@verbport/schema-core';
import { refusalResult } from '../result.js';
import { splitLines } from './split-lines.js';

const MAX_LINE_BYTES = 16 * 1024 * 1024;
// Enough for a script that pipes in a few requests and closes; a client that is leaving allows 2 s.
const LAST_ANSWERS_MS = 500;
const ID = String.raw`"id"\s*:\s*(-?\d+|"[^"\\]*")`;

/** The part of a stream that answers are written to. */
export interface Output {
  write(text: string, done: (error?: Error | null) => void): unknown;
  on(event: 'error', listener: () => void): unknown;
}

/** Stdio that outlives bad input. The SDK's own transport closes at a long line, and leaves a malformed one unanswered. */
export class LineTransport implements Transport {
  onclose?: () => void;
  onmessage?: (message: JSONRPCMessage) => void;
  /** Settles when input has ended and the last quick answers are out, or when nobody reads our output any more. */
  readonly ended: Promise<void>;
  readonly #input: Readable;
  readonly #output: Output;
  readonly #unanswered = new Set<RequestId>();
  #end: () => void = () => {};
  #isInputOver = false;

  constructor(input: Readable, output: Output) {
    this.#input = input;
    this.#output = output;
    this.ended = new Promise((resolve) => {
      this.#end = resolve;
    });
  }

  async start(): Promise<void> {
    const take = splitLines(MAX_LINE_BYTES, {
      onLine: (line) => this.#receive(line),
      onTooLong: (head, tail) => this.#refuseLong(head, tail),
    });
    const finish = (): void => {
      take(Buffer.from('\n'));
      this.#isInputOver = true;
      if (this.#unanswered.size === 0) this.#end();
      else setTimeout(this.#end, LAST_ANSWERS_MS);
    };
    this.#input.on('data', (chunk) => take(typeof chunk === 'string' ? Buffer.from(chunk) : chunk));
    this.#input.once('end', finish).on('error', finish);
    this.#output.on('error', this.#end);
    if (this.#input.readableEnded || this.#input.destroyed) finish();
  }

  send(message: JSONRPCMessage | Record<string, unknown>): Promise<void> {
    return new Promise((resolve) => {
      this.#output.write(`${JSON.stringify(message)}\n`, () => {
        if (!('method' in message)) this.#settle(message.id);
        resolve();
      });
    });
  }

  async close(): Promise<void> {
    this.#input.destroy();
    this.#end();
    this.onclose?.();
  }

  #receive(line: string): void {
    let json: unknown;
    let message: JSONRPCMessage;
    try {
      json = JSON.parse(line);
      message = parseJSONRPCMessage(json);
    } catch {
      const id =
        isRecord(json) && 'method' in json && ['string', 'number'].includes(typeof json.id) ? json.id : undefined;
      const [code, cause] = json === undefined ? [PARSE_ERROR, 'JSON'] : [INVALID_REQUEST, 'a JSON-RPC message'];
      void this.send({ jsonrpc: '2.0', id, error: { code, message: `A line was not ${cause}, and was skipped.` } });
      return;
    }
    if ('method' in message && 'id' in message) this.#unanswered.add(message.id);
    if ('method' in message && message.method === 'notifications/cancelled') this.#settle(message.params?.requestId);
    this.onmessage?.(message);
  }

  // Clients write the id at one end of a message or the other.
  #refuseLong(head: string, tail: string): void {
    const written = new RegExp(`^[^{]*\\{[^{]*${ID}`).exec(head) ?? new RegExp(`${ID}[^}]*\\}\\s*$`).exec(tail);
    const id: unknown = written?.[1] && JSON.parse(written[1]);
    const message = `The request is over ${MAX_LINE_BYTES / 1024 / 1024} MiB. Send less, or pass the path of a file.`;
    const isCall = id !== undefined && /"method"\s*:\s*"tools\/call"/.test(head + tail);
    const result = { ...refusalResult({ code: 'too_large', message }), resultType: 'complete' };
    void this.send({ jsonrpc: '2.0', id, ...(isCall ? { result } : { error: { code: INVALID_REQUEST, message } }) });
  }

  #settle(id: unknown): void {
    this.#unanswered.delete(id as RequestId);
    if (this.#isInputOver && this.#unanswered.size === 0) this.#end();
  }
}
