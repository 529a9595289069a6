import { EventEmitter, on, once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

/** A tool as a model's API names it. */
export interface OfferedTool {
  readonly name: string;
  readonly namespace?: string;
}

/** What the model says next: a tool call, or its last words. */
export type Turn =
  { readonly tool: OfferedTool; readonly input: object; readonly id: string } | { readonly text: string };

/** One provider's wire format. */
export interface ModelApi<Request = never> {
  readonly offeredTools: (request: Request) => readonly OfferedTool[];
  /** The result of the latest tool call, exactly as the model would read it. */
  readonly lastResult: (request: Request) => string;
  /** The server-sent events of one turn. */
  readonly events: (turn: Turn) => readonly { readonly type?: string }[];
}

/** A model that says what the proof tells it to. */
export interface MockModel {
  readonly url: string;
  /** Calls the tool whose name ends so, and gives the result that the client then sends to the model. */
  readonly call: (name: string, input: object) => Promise<string>;
  /** Ends the conversation, so that the client exits. */
  readonly finish: () => void;
}

/** A request that waits for the model's next turn. */
type OpenRequest = [request: never, response: ServerResponse];

/** Listens on loopback. Requests that offer no tools, such as one for a title, get a word and are forgotten. */
export async function startMockModel(api: ModelApi, signal: AbortSignal): Promise<MockModel> {
  const arrivals = new EventEmitter();
  const requests = on(arrivals, 'request', { signal });
  const say = (response: ServerResponse, turn: Turn): void => {
    const events = api
      .events(turn)
      .map((event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(events.join(''));
  };
  const server = createServer(async (request, response) => {
    const body = JSON.parse((await text(request)) || '{}') as never;
    if (request.method !== 'POST' || /count_?tokens/i.test(request.url ?? '')) response.writeHead(404).end();
    else if (api.offeredTools(body).length === 0) say(response, { text: 'Nothing.' });
    else arrivals.emit('request', body, response);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');

  const nextRequest = async (): Promise<OpenRequest> => (await requests.next()).value;
  let open: OpenRequest | undefined;
  let calls = 0;
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    call: async (name, input) => {
      open ??= await nextRequest();
      const [request, response] = open;
      const offered = api.offeredTools(request);
      const tool = offered.find((one) =>
        `_${one.namespace ?? ''}_${one.name}`.replace(/_+/g, '_').endsWith(`_${name}`),
      );
      if (!tool)
        throw new Error(`The model was offered no "${name}", only: ${offered.map((one) => one.name).join(', ')}`);
      say(response, { tool, input, id: `call_${++calls}` });
      open = await nextRequest();
      return api.lastResult(open[0]);
    },
    finish: () => open && say(open[1], { text: 'Done.' }),
  };
}
