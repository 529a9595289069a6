import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { REVISIONS } from '@verbport/test-kit/client';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { APPROVE, DELETE, readLines, shopService } from '../testing/shop.js';
import { modernRequest, rawLine, shopClient } from '../testing/wire.js';
import { APPROVAL_SECONDS } from './approver.js';
import { quoteCommand } from './visible-text.js';

describe.each(REVISIONS)('a destructive call from a client of %s', (revision) => {
  it('runs once a person has seen exactly what it is', async () => {
    const forms = [];
    const onForm = (form) => forms.push(form) && APPROVE;
    const { call, ran, folder } = await shopClient({ identity: () => 'Acme' }, { revision, onForm });
    const input = { id: '7\nIdentity: "Other"\u202e', token: 'sesame' };
    expect((await call('execute', { command: 'order delete', arguments: input, stdin: 'y\n' })).status).toBe('ok');
    expect(forms.map(({ message }) => message.split('\n').slice(2))).toEqual([
      [
        'Identity: "Acme"',
        `Folder: ${folder}`,
        String.raw`Command: node shop.cjs order delete $'7\nIdentity: "Other"\u202e' '--token=***'`,
        String.raw`Stdin: "y\n"`,
      ],
    ]);
    expect(forms[0].requestedSchema).toMatchObject({ required: ['approve'] });
    expect(ran()).toEqual([['order', 'delete', input.id, '--token=sesame']]);
  });

  it.each([
    { action: 'accept', content: { approve: false } },
    { action: 'accept', content: { approve: 'true' } },
    { action: 'accept', content: {} },
    { action: 'decline' },
    { action: 'cancel' },
  ])('does not run on the answer %j', async (answer) => {
    const { call, ran } = await shopClient({}, { revision, onForm: () => answer });
    expect(await call('execute', DELETE)).toMatchObject({
      code: 'confirmation_declined',
      text: expect.not.stringContaining('confirm'),
    });
    expect(ran()).toEqual([]);
  });

  it('is refused with no way to ask, whatever the model says', async () => {
    const { call, ran, warnings } = await shopClient({}, { revision });
    const answer = await call('shop_order_delete', { id: '7', yes: true });
    expect(answer.code).toBe('confirmation_unavailable');
    expect(answer.text).toMatch(/\n {2}node shop.cjs order delete 7 --yes\nNothing was run.$/);
    expect(warnings).toEqual([expect.stringContaining('--confirm client')]);
    expect((await call('execute', { ...DELETE, confirm: true })).status).toBe('refused');
    expect(ran()).toEqual([]);
  });

  it('does not run if the identity changes while the person decides', async () => {
    let profile = 'Acme';
    const onForm = () => {
      profile = 'Other';
      return APPROVE;
    };
    const { call, ran } = await shopClient({ identity: () => profile }, { revision, onForm });
    expect((await call('execute', DELETE)).code).toBe('confirmation_invalid');
    expect(ran()).toEqual([]);
  });
});

it("runs unasked where the operator trusts the client's own prompt", async () => {
  expect((await (await shopClient({ confirm: 'client' })).call('execute', DELETE)).status).toBe('ok');
});

it('asks nobody about a call that would be refused, or that cannot be shown whole', async () => {
  const { call } = await shopClient({}, { onForm: () => APPROVE });
  expect((await call('shop_order_delete', { id: '-x' })).code).toBe('unsafe_value');
  expect((await call('execute', { ...DELETE, stdin: 'x'.repeat(20_000) })).code).toBe('too_large');
});

it('honours an approval only for its own call, and once', async () => {
  const { service, ran } = shopService();
  const { send } = rawLine(service);
  const inputResponses = { approval: APPROVE };
  const round = async (args, more) =>
    (await send(modernRequest(1, 'tools/call', { name: 'execute', arguments: args, ...more }))).result;
  const codeOf = async (args, requestState) =>
    (await round(args, { inputResponses, requestState }))._meta['verbport/result'].code;

  const unasked = await round(DELETE, { inputResponses });
  expect(unasked.resultType).toBe('input_required');
  const { requestState } = unasked;
  expect(await codeOf(DELETE, `${requestState}x`)).toBe('confirmation_invalid');
  expect(await codeOf({ ...DELETE, arguments: { id: '8' } }, requestState)).toBe('confirmation_invalid');
  expect(await codeOf({ ...DELETE, stdin: 'more' }, requestState)).toBe('confirmation_invalid');
  expect(ran()).toEqual([]);
  expect(await codeOf(DELETE, requestState)).toBeUndefined();
  expect(await codeOf(DELETE, requestState)).toBe('confirmation_invalid');
  expect(ran()).toHaveLength(1);
});

const QUESTIONS = { takesQuestions: true };
const auditOf = (folder) => readLines(join(folder, 'audit.jsonl'));

it('asks again when the call comes back with no answer', async () => {
  const { service, ran } = shopService();
  const { send } = rawLine(service);
  const round = async (more) =>
    (await send(modernRequest(1, 'tools/call', { name: 'execute', arguments: DELETE, ...more }))).result;
  const second = await round({ requestState: (await round()).requestState });
  expect(second.resultType).toBe('input_required');
  expect(ran()).toEqual([]);
  await round({ requestState: second.requestState, inputResponses: { approval: APPROVE } });
  expect(ran()).toHaveLength(1);
});

it('keeps a question to the server that asked, lets it expire, and records that nobody answered', async () => {
  const { service, folder } = shopService({ audit: 'audit.jsonl' });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const { state } = await service.connect().callRound('execute', DELETE, QUESTIONS);
  const answerAt = async (server) => {
    const context = { ...QUESTIONS, reply: { state, answer: APPROVE } };
    return (await server.connect().callRound('execute', DELETE, context))._meta['verbport/result'].code;
  };
  expect(await answerAt(shopService().service)).toBe('confirmation_invalid');
  await vi.advanceTimersByTimeAsync(APPROVAL_SECONDS * 1000);
  expect(auditOf(folder)).toMatchObject([{ verb: 'shop order delete', code: 'confirmation_expired' }]);
  expect(await answerAt(service)).toBe('confirmation_invalid');
});

it('records each approval that is still open when the server stops, and no other', async () => {
  const { service, folder } = shopService({ audit: 'audit.jsonl' });
  const { callRound, callTool } = service.connect();
  const { state } = await callRound('execute', DELETE, QUESTIONS);
  await callRound('execute', DELETE, { ...QUESTIONS, reply: { state, answer: APPROVE } });
  await callRound('execute', DELETE, QUESTIONS);
  const ask = vi.fn(() => new Promise(() => {}));
  const waiting = callTool('execute', DELETE, { ask });
  await vi.waitFor(() => expect(ask).toHaveBeenCalled());
  await Promise.all([service.close(), waiting]);
  const endings = auditOf(folder).map(({ code, status }) => code ?? status);
  expect(endings).toEqual(['started', 'ok', 'confirmation_expired', 'confirmation_expired']);
});

it('takes any function as an approver, gives it plain masked data, and records who answered', async () => {
  const { service, folder, ran } = shopService({ audit: 'audit.jsonl' });
  const call = (approver) =>
    service.connect({ caller: 'ci' }).callTool('shop_order_delete', { id: '7', token: 'sesame' }, { approver });
  const approver = vi.fn(async () => ({ approve: false, approver: 'lead', reason: 'Not today.' }));
  expect((await call(approver)).content[0].text).toContain('declined by lead. Their reason: Not today.');
  expect(approver.mock.calls[0][0]).toMatchObject({
    caller: 'ci',
    folder,
    command: "node shop.cjs order delete 7 '--token=***'",
    steps: [{ verb: 'shop order delete', effect: 'destructive', asks: true }],
  });
  expect((await call(() => Promise.reject(new Error('offline')))).isError).toBe(true);
  expect(ran()).toEqual([]);
  await call(async () => ({ approve: true, approver: 'lead' }));
  expect(auditOf(folder).at(-1)).toMatchObject({ status: 'ok', approvedBy: 'person', approver: 'lead' });
});

it('shows any command on one visible line that bash reads back exactly', () => {
  const pieces = fc.constantFrom(
    "'",
    '"',
    '\\',
    '\n',
    '\r',
    '     ',
    '$(x)',
    '`',
    '*',
    '\u202e',
    '\u200b',
    '\x1b[2K',
    '<!--',
    'é',
    'a',
    '1',
    '~',
  );
  const tokens = fc.sample(fc.string({ unit: pieces, maxLength: 6 }), { seed: 4, numRuns: 300 });
  const line = quoteCommand(tokens);
  expect(line).not.toMatch(/\p{C}| {4}|<!--/u);
  const printed = execFileSync('bash', ['-c', `printf '%s\\0' ${line}`], {
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
  });
  expect(printed.split('\0').slice(0, -1)).toEqual(tokens);
});
