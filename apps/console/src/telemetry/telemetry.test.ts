import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { CONSOLE, freePort, startListening } from '@verbport/test-kit';
import { callTool, connectHttp, connectStdio, REVISIONS } from '@verbport/test-kit/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { shopConfig, workspace } from '../testing/console.js';
import { chosenSignals } from './chosen-signals.js';

const [TRACE, PARENT] = ['0af7651916cd43dd8448eb211c80319c', 'b7ad6b7169203331'];
const eventually = (check) => vi.waitFor(check, { timeout: 25_000, interval: 25 });
const flat = ({ attributes }) => Object.fromEntries(attributes.map(({ key, value }) => [key, Object.values(value)[0]]));

/** An OTLP listener. `points` gives a metric as it was last sent. */
async function startCollector() {
  const posts = [];
  const server = createServer(async (request, response) => {
    posts.push({ path: request.url, headers: request.headers, body: await text(request) });
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const sent = (signal) => posts.filter(({ path }) => path === `/v1/${signal}`).map(({ body }) => JSON.parse(body));
  return {
    posts,
    env: { OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${server.address().port}` },
    resource: () => flat(sent('traces')[0].resourceSpans[0].resource),
    spans: () => sent('traces').flatMap(({ resourceSpans }) => resourceSpans[0].scopeSpans[0].spans),
    points: (name) => {
      const { metrics } = sent('metrics').at(-1).resourceMetrics[0].scopeMetrics[0];
      const { sum, histogram } = metrics.find((metric) => metric.name === name);
      return (sum ?? histogram).dataPoints.map((point) => ({ ...flat(point), count: point.asDouble ?? point.count }));
    },
  };
}

test.each(REVISIONS)('sends calls, durations and the queue, and no value (%s)', async (revision) => {
  const collector = await startCollector();
  const hashed = (name) => [name, { sha256: createHash('sha256').update(name).digest('hex') }];
  const tokens = Object.fromEntries(['dev', 'lead'].map(hashed));
  const { folder } = workspace(shopConfig({ confirm: 'queue', approvers: ['lead'], tokens, deny: ['shop env'] }));
  const env = {
    ...collector.env,
    OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
    OTEL_METRIC_EXPORT_INTERVAL: '200',
    OTEL_SERVICE_NAME: 'shop-tools',
  };
  const { url, stop } = await startListening([CONSOLE, 'serve', '--http', '0'], env, folder);
  onTestFinished(stop);
  const client = await connectHttp(url, 'dev', { revision });
  const _meta = { traceparent: `00-${TRACE}-${PARENT}-01`, baggage: 'a=PRIVATE' };
  await client.callTool({ name: 'execute', arguments: { command: 'shop order add PRIVATE | wc -l' }, _meta });
  for (const command of ['shop fail', 'shop env PRIVATE', 'PRIVATE', 'shop order add x --PRIVATE']) {
    await callTool(client, 'execute', { command });
  }
  const { job: id } = await callTool(client, 'execute', { command: 'order delete', arguments: { id: 'PRIVATE' } });
  await eventually(() => expect(collector.points('verbport.approvals.waiting')).toEqual([{ count: 1 }]));
  const headers = { authorization: 'Bearer lead', accept: 'application/json' };
  const { pending } = await (await fetch(new URL('approvals', url), { headers })).json();
  await fetch(new URL(`approvals/${pending[0].id}`, url), { method: 'POST', headers, body: '{"approve":true}' });
  expect((await callTool(client, 'job', { id, action: 'wait' })).status).toBe('ok');
  await stop();

  const rows = (name) =>
    collector.points(name).map((point) => ['verb', 'decision', 'status'].map((key) => point[`verbport.${key}`]).join());
  const ran = ['shop order add,allow,ok', 'shop fail,allow,failed', 'shop order delete,ask,ok'];
  const refused = ['shop env,refuse,refused', ',refuse,refused', 'shop order add,refuse,refused'];
  expect(rows('verbport.calls').sort()).toEqual([...ran, ...refused].sort());
  expect(rows('verbport.call.duration')).toEqual(ran);
  expect(collector.points('verbport.approval.duration')).toMatchObject([
    { 'verbport.approved_by': 'person', count: 1 },
  ]);
  expect(collector.points('verbport.approvals.waiting')).toEqual([{ count: 0 }]);
  expect(collector.points('verbport.calls.running')).toEqual([{ count: 0 }]);

  const named = (wanted) => collector.spans().find(({ name }) => name === wanted);
  expect(named('call shop order add')).toMatchObject({ traceId: TRACE, parentSpanId: PARENT });
  expect([named('call shop fail').status.code, named('call shop env').status.code]).toEqual([2, 0]);
  const approved = named('call shop order delete');
  expect(flat(approved)).toMatchObject({ 'verbport.caller': 'dev', 'verbport.approver': 'lead' });
  const [asked, run] = collector.spans().filter(({ parentSpanId }) => parentSpanId === approved.spanId);
  expect([asked.name, run.name]).toEqual(['approval', 'run']);
  expect(Number(run.endTimeUnixNano)).toBeGreaterThan(Number(asked.endTimeUnixNano));
  expect(Math.abs(Number(approved.startTimeUnixNano) / 1e6 - Date.now())).toBeLessThan(600_000);
  expect(collector.resource()).toMatchObject({ 'service.name': 'shop-tools' });
  expect(JSON.stringify(collector.posts)).not.toContain('PRIVATE');
});

test('a stdio server sends protobuf, with the given headers, before it exits', async () => {
  const collector = await startCollector();
  const here = workspace(shopConfig());
  const env = { ...here.env, ...collector.env, OTEL_EXPORTER_OTLP_HEADERS: 'x-key=k1' };
  const client = await connectStdio({ command: process.execPath, args: [CONSOLE, 'serve'], cwd: here.folder, env });
  await callTool(client, 'execute', { command: 'order list' });
  await client.close();
  await eventually(() => expect(collector.posts.map(({ path }) => path).sort()).toEqual(['/v1/metrics', '/v1/traces']));
  for (const { headers, body } of collector.posts) {
    expect(headers).toMatchObject({ 'content-type': 'application/x-protobuf', 'x-key': 'k1' });
    expect(body).toContain('shop order list');
  }
});

test('a collector that is down is a warning, and costs no call', async () => {
  const env = { OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${await freePort()}`, VERBPORT_TOKEN: 'dev' };
  const server = await startListening([CONSOLE, 'serve', '--http', '0'], env, workspace(shopConfig()).folder);
  onTestFinished(server.stop);
  let said = '';
  server.process.stderr.on('data', (chunk) => {
    said += chunk;
  });
  const client = await connectHttp(server.url, 'dev');
  expect((await callTool(client, 'execute', { command: 'order list' })).status).toBe('ok');
  await server.stop();
  await eventually(() => expect(said).toContain('warning: OpenTelemetry: '));
  expect(server.process.exitCode).toBe(0);
});

const ENDPOINT = { OTEL_EXPORTER_OTLP_ENDPOINT: 'http://127.0.0.1:4318' };

test.each([
  [{ OTEL_SERVICE_NAME: 'x', OTEL_EXPORTER_OTLP_ENDPOINT: '' }, {}, 0],
  [{ ...ENDPOINT, OTEL_SDK_DISABLED: 'TRUE' }, {}, 0],
  [{ ...ENDPOINT, OTEL_TRACES_EXPORTER: 'none' }, { metrics: 'http/protobuf' }, 0],
  [{ OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: 'http://127.0.0.1:1/t' }, { traces: 'http/protobuf' }, 0],
  [{ OTEL_METRICS_EXPORTER: 'otlp', OTEL_EXPORTER_OTLP_METRICS_PROTOCOL: 'http/json' }, { metrics: 'http/json' }, 0],
  [{ ...ENDPOINT, OTEL_EXPORTER_OTLP_PROTOCOL: 'grpc' }, {}, 2],
  [{ OTEL_METRICS_EXPORTER: 'prometheus' }, {}, 1],
])('the variables %j switch on %j', (env, signals, warnings) => {
  const warn = vi.fn();
  expect([chosenSignals(env, warn), warn.mock.calls.length]).toEqual([signals, warnings]);
});
