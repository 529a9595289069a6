import type { Client } from '@modelcontextprotocol/client';
import { callTool } from '@verbport/test-kit/client';
import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import { type Findings, median, show } from './measure.js';
import { type Server, withServer } from './servers.js';
import { REQUESTS, shopCommands } from './shop.js';
import type { Subjects } from './subjects.js';

type Lookup = (client: Client, request: (typeof REQUESTS)[number]) => Promise<string>;

/** What an agent reads before it can make a call: the tool list, and the answers that lead to one command's options. */
export async function measureTokens(subjects: Subjects): Promise<Findings> {
  const ours = await tokensOf(await subjects.small(), searchVerbport);
  const large = await tokensOf(await subjects.large());
  const incur = await tokensOf(subjects.incur(), searchIncur);
  const sdkAlone = await tokensOf(subjects.sdkAlone());
  const peers = (key: 'listed' | 'total'): string => `incur ${show(incur[key])}, SDK alone ${show(sdkAlone[key])}`;
  return {
    rows: [
      {
        measure: 'Tokens in `tools/list`, at 300 and at 17,000 verbs',
        result: `${ours.listed} and ${large.listed} (${peers('listed')})`,
        target: 'at most 600',
        isMet: Math.max(ours.listed, large.listed) <= 600,
      },
      {
        measure: 'Tokens until a verb can be called',
        result: `${show(ours.total)} in one search (incur ${show(incur.total)} in two calls)`,
        target: 'at most 850',
        isMet: ours.total <= 850,
      },
    ],
    panels: [
      {
        title: 'Tokens until a verb can be called',
        bars: [
          { label: 'Verbport', value: ours.total, isOurs: true },
          { label: 'incur', value: incur.total, isOurs: false },
          { label: 'SDK alone', value: sdkAlone.total, isOurs: false },
        ],
      },
    ],
  };
}

function tokensOf(server: Server, lookUp?: Lookup): Promise<{ listed: number; total: number }> {
  return withServer(server, async ({ client, tools }) => {
    const listed = encode(JSON.stringify(tools)).length;
    if (!lookUp) return { listed, total: listed };
    const answers: number[] = [];
    for (const request of REQUESTS) answers.push(encode(assertComplete(await lookUp(client, request))).length);
    return { listed, total: listed + median(answers) };
  });
}

async function searchVerbport(...[client, { query, path }]: Parameters<Lookup>): Promise<string> {
  const { text, commands } = await callTool(client, 'search', { query });
  if (commands?.[0] !== ['shop', ...path].join(' ')) throw new Error(`The best hit for "${query}" is wrong:\n${text}`);
  return text;
}

async function searchIncur(...[client, { query, path }]: Parameters<Lookup>): Promise<string> {
  const found = await callTool(client, 'search_tools', { query });
  const details = await callTool(client, 'get_tool_details', { name: path.join('_') });
  return found.text + details.text;
}

// An answer must not be short by leaving options out.
function assertComplete(answer: string): string {
  const missing = shopCommands(1)[0]?.options.find(({ help }) => !answer.includes(help.slice(0, 12)));
  if (missing) throw new Error(`An answer does not explain "${missing.name}":\n${answer}`);
  return answer;
}
