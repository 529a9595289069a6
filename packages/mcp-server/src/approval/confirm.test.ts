import { execFileSync } from 'node:child_process';
import { REVISIONS } from '@verbport/test-kit/client';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { APPROVE, DELETE, shopService } from '../testing/shop.js';
import { modernRequest, rawLine, shopClient } from '../testing/wire.js';
import { APPROVAL_SECONDS, createApprovals } from './approvals.js';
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
      text: expect.stringContaining('--confirm client'),
    });
    expect(ran()).toEqual([]);
  });

  it('is refused with no way to ask, whatever the model says', async () => {
    const { call, ran } = await shopClient({}, { revision });
    const answer = await call('shop_order_delete', { id: '7', yes: true });
    expect(answer.code).toBe('confirmation_unavailable');
    expect(answer.text).toMatch(/\n {2}node shop.cjs order delete 7 --yes\n.*--confirm client/);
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

it('lets an approval expire, and keeps it to the server that made it', () => {
  let now = 0;
  const approvals = createApprovals(() => now);
  const [early, late] = [approvals.issue({ a: 1, b: 2 }), approvals.issue('call')];
  expect(createApprovals(() => now).redeem(late, 'call')).toBe(false);
  expect(approvals.redeem(early, { b: 2, a: 1 })).toBe(true);
  now = APPROVAL_SECONDS * 1000 + 1;
  expect(approvals.redeem(late, 'call')).toBe(false);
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
