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
import { Batches } from './batches.js';
import { splitLines } from './split-lines.js';

const MAX_LINE_BYTES = 16 * 1024 * 1024;
// Enough for a script that pipes in a few requests and closes; a client that is leaving allows 2 s.
const LAST_ANSWERS_MS = 500;
const MAX_BATCH_LENGTH = 100;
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
  readonly #batches = new Batches((answers) => void this.#write(answers));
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

  async send(message: JSONRPCMessage | Record<string, unknown>): Promise<void> {
    if ('method' in message) return this.#write(message);
    if (!this.#batches.settle(message.id, message)) await this.#write(message);
    this.#settle(message.id);
  }

  async close(): Promise<void> {
    this.#input.destroy();
    this.#end();
    this.onclose?.();
  }

  #write(message: object): Promise<void> {
    return new Promise((resolve) => this.#output.write(`${JSON.stringify(message)}\n`, () => resolve()));
  }

  #receive(line: string): void {
    let json: unknown;
    try {
      json = JSON.parse(line);
    } catch {
      return void this.#write(errorAnswer(undefined, PARSE_ERROR, 'A line was not JSON, and was skipped.'));
    }
    if (Array.isArray(json) && json.length > MAX_BATCH_LENGTH) {
      const message = `A batch may hold ${MAX_BATCH_LENGTH} messages. This one held more, and was skipped.`;
      return void this.#write(errorAnswer(undefined, INVALID_REQUEST, message));
    }
    const batch = Array.isArray(json) && json.some(isRecord) ? json : undefined;
    const read = (batch ?? [json]).map(readMessage);
    const messages = read.flatMap((one) => ('message' in one ? [one.message] : []));
    const errors = read.flatMap((one) => ('answer' in one ? [one.answer] : []));
    const ids = messages.flatMap((message) => ('method' in message && 'id' in message ? [message.id] : []));
    for (const id of ids) this.#unanswered.add(id);
    if (batch) this.#batches.open(ids, errors);
    else if (errors[0]) void this.#write(errors[0]);
    for (const message of messages) {
      if ('method' in message && message.method === 'notifications/cancelled') {
        this.#batches.settle(message.params?.requestId);
        this.#settle(message.params?.requestId);
      }
      this.onmessage?.(message);
    }
  }

  // Clients write the id at one end of a message or the other.
  #refuseLong(head: string, tail: string): void {
    const written = new RegExp(`^[^{]*\\{[^{]*${ID}`).exec(head) ?? new RegExp(`${ID}[^}]*\\}\\s*$`).exec(tail);
    const id: unknown = written?.[1] && JSON.parse(written[1]);
    const message = `The request is over ${MAX_LINE_BYTES / 1024 / 1024} MiB. Send less, or pass the path of a file.`;
    const isCall = id !== undefined && /"method"\s*:\s*"tools\/call"/.test(head + tail);
    const result = { ...refusalResult({ code: 'too_large', message }), resultType: 'complete' };
    void this.#write(isCall ? { jsonrpc: '2.0', id, result } : errorAnswer(id, INVALID_REQUEST, message));
  }

  #settle(id: unknown): void {
    this.#unanswered.delete(id as RequestId);
    if (this.#isInputOver && this.#unanswered.size === 0) this.#end();
  }
}

function readMessage(json: unknown): { readonly message: JSONRPCMessage } | { readonly answer: object } {
  try {
    return { message: parseJSONRPCMessage(json) };
  } catch {
    const hasId = isRecord(json) && 'method' in json && ['string', 'number'].includes(typeof json.id);
    const id = hasId ? (json as { readonly id: RequestId }).id : undefined;
    return { answer: errorAnswer(id, INVALID_REQUEST, 'A line was not a JSON-RPC message, and was skipped.') };
  }
}

function errorAnswer(id: unknown, code: number, message: string): object {
  return { jsonrpc: '2.0', id, error: { code, message } };
}
