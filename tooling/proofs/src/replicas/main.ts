// Two replicas behind nginx: approvals and jobs work through it, and neither is honoured by the other replica.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { CONSOLE, printTable, scratchFolder, startListening } from '@verbport/test-kit';
import { type Answer, callTool, connectHttp, REVISIONS } from '@verbport/test-kit/client';
import { startNginx } from './nginx.js';

const APPROVE = { action: 'accept', content: { approve: true } } as const;
const tokens = Array.from({ length: 16 }, (_, n) => `token-${n}`);
const folder = scratchFolder({
  'app.sh': 'if [ "$1" = slow ]; then sleep 1.5; fi; echo "$REPLICA"',
  'catalog.json': JSON.stringify({
    version: 1,
    name: 'app',
    gaps: [],
    verbs: ['where', 'slow', 'delete'].map((name) => ({ path: [name], summary: '', parameters: [] })),
  }),
  'verbport.config.json': JSON.stringify({
    version: 1,
    sources: { app: { command: ['sh', 'app.sh'], catalog: 'catalog.json' } },
    answerWithinSeconds: 1,
    tokens: Object.fromEntries(
      tokens.map((token) => [token, { sha256: createHash('sha256').update(token).digest('hex') }]),
    ),
  }),
});
const replicas = await Promise.all(
  ['0', '1'].map((REPLICA) => startListening([CONSOLE, 'serve', '--http', '0'], { REPLICA }, folder)),
);
const nginx = await startNginx(replicas.map(({ url }) => url));
const balancer = nginx.url;

/** One round of a 2026-07-28 call, by hand, since the official client would answer the question by itself. */
async function askToDelete(
  url: string,
  token: string,
  reply: object = {},
): Promise<{ requestState?: string; _meta?: Record<string, Answer> }> {
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': REVISIONS[1],
    'io.modelcontextprotocol/clientCapabilities': { elicitation: { form: {} } },
  };
  const response = await fetch(url, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${token}`,
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
      'mcp-protocol-version': REVISIONS[1],
      'mcp-method': 'tools/call',
      'mcp-name': 'app_delete',
    },
    body: JSON.stringify({
      jsonrpc: '2.0',
      id: 1,
      method: 'tools/call',
      params: { name: 'app_delete', ...reply, _meta },
    }),
  });
  return ((await response.json()) as { result: object }).result;
}

/** Takes one caller through it all, and gives the replica that served it. */
async function prove(token: string, revision: (typeof REVISIONS)[number]): Promise<number> {
  const client = await connectHttp(balancer, token, { revision, onForm: () => APPROVE });
  const home = Number((await callTool(client, 'app_where')).text);
  const other = replicas[1 - home]?.url ?? '';
  assert.equal((await callTool(client, 'app_delete')).text, `${home}\n`);

  const { job: id, status } = await callTool(client, 'app_slow');
  assert.equal(status, 'running');
  const stranger = await connectHttp(other, token, { revision });
  assert.equal((await callTool(stranger, 'job', { id, action: 'wait' })).code, 'unknown_job');
  let answer: Answer;
  do answer = await callTool(client, 'job', { id, action: 'wait' });
  while (answer.status === 'running');
  assert.equal(answer.status, 'ok');

  const { requestState } = await askToDelete(balancer, token);
  const reply = { requestState, inputResponses: { approval: APPROVE } };
  assert.equal((await askToDelete(other, token, reply))._meta?.['verbport/result']?.code, 'confirmation_invalid');
  assert.equal((await askToDelete(balancer, token, reply))._meta?.['verbport/result']?.status, 'ok');
  await Promise.all([client.close(), stranger.close()]);
  return home;
}

const rows: (string | number)[][] = [];
for (const revision of REVISIONS) {
  const homes: number[] = [];
  for (let at = 0; at < tokens.length; at += 4)
    homes.push(...(await Promise.all(tokens.slice(at, at + 4).map((token) => prove(token, revision)))));
  const shares = [0, 1].map((replica) => homes.filter((home) => home === replica).length);
  assert.ok(!shares.includes(0), 'One replica served every caller.');
  rows.push([revision, shares.join(' and '), 'worked', 'refused']);
}
await Promise.all([nginx, ...replicas].map(({ stop }) => stop()));
printTable(
  ['Revision', 'Callers on each replica', 'Approvals and jobs through nginx', 'Either, at the other replica'],
  rows,
);
