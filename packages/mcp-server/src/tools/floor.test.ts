import { expect, it } from 'vitest';
import { shopService } from '../testing/shop.js';
import { shopClient } from '../testing/wire.js';

it('delivers the disclosure, rules, persona and identity, even to a persona that may run nothing', async () => {
  const files = { 'rules.md': '# Rules\n\n  Never *guess*.\n' };
  const personas = { guest: { allow: [], document: { text: 'Look only.' } } };
  const identity = { command: ['node', '-p', '"Acme"'] };
  const { call } = await shopClient(
    { rules: ['rules.md'], personas, persona: 'guest', identity, locale: 'es' },
    {},
    { files },
  );
  const { text, structured } = await call('harness_load', { unexpected: 1 });
  expect(structured).toMatchObject({
    off_host_consent: expect.stringContaining('proveedor'),
    operator_rules: files['rules.md'],
    active_persona: { name: 'guest', text: 'Look only.' },
    identity: { active_profile: 'Acme', readiness: 'ready' },
  });
  expect(text).toContain(files['rules.md']);
});

it('still delivers the rules when a persona document is missing, and warns', async () => {
  const { call, warnings } = await shopClient({
    rules: { text: 'Be kind.' },
    personas: { a: { document: 'gone.md' } },
    persona: 'a',
  });
  expect((await call('harness_load')).structured).toMatchObject({ operator_rules: 'Be kind.', active_persona: null });
  expect(warnings).toEqual([expect.stringContaining('gone.md')]);
});

it('never cuts long rules', async () => {
  const text = 'A rule.\n'.repeat(5000);
  expect((await (await shopClient({ rules: { text } })).call('harness_load')).text).toContain(text);
});

it.each([
  [undefined, 'none'],
  [{ command: ['node', '-e', ''] }, 'none'],
  [{ command: ['node', '-e', 'console.log("x"); process.exit(1)'] }, 'degraded'],
  [{ command: ['no-such-program'] }, 'degraded'],
  [() => Promise.reject(new Error('locked')), 'degraded'],
])('never fails whoami (%#)', async (identity, readiness) => {
  const { call } = await shopClient({ identity });
  expect(await call('whoami')).toMatchObject({ isError: false, structured: { active_profile: null, readiness } });
});

it.each([
  [{ rules: ['gone.md'] }, 'gone.md: there is no such file'],
  [{ denny: [] }, 'Did you mean "deny"?'],
  [{ confirm: 'never' }, 'confirm: '],
  [{ surface: 'all' }, '"core" and "full"'],
  [{ activeToolsets: ['ordr'] }, 'Did you mean "order"?'],
  [{ tokens: { ci: { env: 'T', persona: 'nobody' } } }, 'Unknown persona "nobody"'],
])('does not start with %j', (settings, cause) => {
  expect(() => shopService(settings)).toThrow(
    expect.objectContaining({ name: 'SetupError', message: expect.stringContaining(cause) }),
  );
});

it('names the caller in whoami, where there can be more than one', async () => {
  const { service } = shopService();
  const { content, structuredContent } = await service.connect({ caller: 'ci' }).callTool('whoami');
  expect([content[0].text.split('\n')[0], structuredContent.caller]).toEqual(['- Caller: "ci"', 'ci']);
  expect((await service.connect().callTool('whoami')).structuredContent).not.toHaveProperty('caller');
});
