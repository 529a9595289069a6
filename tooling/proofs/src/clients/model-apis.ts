import type { ModelApi, OfferedTool } from './mock-model.js';

type Content = string | readonly { readonly text?: string }[];

interface MessagesRequest {
  readonly tools?: readonly OfferedTool[];
  readonly messages: readonly {
    readonly content: string | readonly { readonly type: string; readonly content: Content }[];
  }[];
}

interface ResponsesRequest {
  readonly tools?: readonly { readonly name?: string; readonly tools?: readonly OfferedTool[] }[];
  readonly input: readonly { readonly output?: Content }[];
}

interface GeminiRequest {
  readonly tools?: readonly { readonly functionDeclarations?: readonly OfferedTool[] }[];
  readonly contents: readonly {
    readonly parts: readonly { readonly functionResponse?: { readonly response: object } }[];
  }[];
}

/** Anthropic's Messages API. */
export const messagesApi: ModelApi<MessagesRequest> = {
  offeredTools: ({ tools = [] }) => tools.map(({ name }) => ({ name })),
  lastResult: ({ messages }) => {
    const blocks = messages.flatMap(({ content }) => (typeof content === 'string' ? [] : content));
    return textOf(blocks.findLast(({ type }) => type === 'tool_result')?.content);
  },
  events: (turn) => {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const [block, delta] =
      'text' in turn
        ? [
            { type: 'text', text: '' },
            { type: 'text_delta', text: turn.text },
          ]
        : [
            { type: 'tool_use', id: turn.id, name: turn.tool.name, input: {} },
            { type: 'input_json_delta', partial_json: JSON.stringify(turn.input) },
          ];
    const id = `msg_${'id' in turn ? turn.id : 'text'}`;
    return [
      { type: 'message_start', message: { id, type: 'message', role: 'assistant', model: 'mock', content: [], usage } },
      { type: 'content_block_start', index: 0, content_block: block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: 'text' in turn ? 'end_turn' : 'tool_use' }, usage },
      { type: 'message_stop' },
    ];
  },
};

/** OpenAI's Responses API, in which a server's tools stand in a namespace. */
export const responsesApi: ModelApi<ResponsesRequest> = {
  offeredTools: ({ tools = [] }) =>
    tools.flatMap(({ name: namespace, tools: members = [] }) => members.map(({ name }) => ({ name, namespace }))),
  lastResult: ({ input }) => textOf(input.findLast(({ output }) => output !== undefined)?.output),
  events: (turn) => {
    const item =
      'text' in turn
        ? { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: turn.text }] }
        : { type: 'function_call', call_id: turn.id, ...turn.tool, arguments: JSON.stringify(turn.input) };
    return [
      { type: 'response.created', response: { id: 'response' } },
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { id: 'response' } },
    ];
  },
};

/** Google's Gemini API. */
export const geminiApi: ModelApi<GeminiRequest> = {
  offeredTools: ({ tools = [] }) => tools.flatMap(({ functionDeclarations = [] }) => functionDeclarations),
  lastResult: ({ contents }) => {
    const last = contents.flatMap(({ parts }) => parts).findLast(({ functionResponse }) => functionResponse);
    return Object.values(last?.functionResponse?.response ?? {}).join('\n');
  },
  events: (turn) => {
    // Gemini CLI tells its model to add this argument.
    const part =
      'text' in turn
        ? turn
        : { functionCall: { name: turn.tool.name, args: { ...turn.input, wait_for_previous: true } } };
    const event = {
      type: undefined,
      candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }],
    };
    return [event];
  },
};

function textOf(content: Content = ''): string {
  return typeof content === 'string' ? content : content.map(({ text }) => text).join('\n');
}
