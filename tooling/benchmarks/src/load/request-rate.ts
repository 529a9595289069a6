import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { REVISIONS } from '@verbport/test-kit/client';
import { PATHS } from './shop.js';

const _meta = {
  'io.modelcontextprotocol/protocolVersion': REVISIONS[1],
  'io.modelcontextprotocol/clientCapabilities': {},
};
const HEADERS = {
  accept: 'application/json, text/event-stream',
  'content-type': 'application/json',
  'mcp-protocol-version': REVISIONS[1],
  'mcp-method': 'tools/call',
  'mcp-name': 'search',
};

/** Searches a second, over one connection for each token. Plain HTTP, so that the server is what is measured. */
export async function requestRate(url: string, tokens: readonly string[], seconds: number): Promise<number> {
  const agent = new Agent({ keepAlive: true });
  const start = performance.now();
  let sent = 0;
  const keepAsking = async (token: string): Promise<void> => {
    while (performance.now() - start < seconds * 1000) {
      const query = PATHS[sent++ % PATHS.length]?.toReversed().join(' ');
      const body = JSON.stringify({
        jsonrpc: '2.0',
        id: sent,
        method: 'tools/call',
        params: { name: 'search', arguments: { query }, _meta },
      });
      const answer = await new Promise<string>((resolve, reject) => {
        const options = { method: 'POST', agent, headers: { ...HEADERS, authorization: `Bearer ${token}` } };
        request(url, options, (response) => resolve(text(response)))
          .on('error', reject)
          .end(body);
      });
      if (!answer.includes('"content"') || answer.includes('"isError"')) throw new Error(`A search failed: ${answer}`);
    }
  };
  await Promise.all(tokens.map(keepAsking));
  agent.destroy();
  return sent / ((performance.now() - start) / 1000);
}
