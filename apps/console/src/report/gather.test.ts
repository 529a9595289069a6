import { createService, type Settings } from '@verbport/mcp-server';
import type { Catalog, Parameter } from '@verbport/schema-core';
import { expect, onTestFinished, test } from 'vitest';
import { gatherReport } from './gather.js';
import { renderPage } from './page.js';

const VERBOSE: Parameter = { name: 'verbose', type: 'boolean', help: 'Say more' };
const SHOP: Catalog = {
  version: 1,
  name: 'shop',
  gaps: [{ path: ['plugin'], reason: 'Its help timed out.' }],
  verbs: [
    { path: ['list'], summary: 'List', effect: 'read', parameters: [VERBOSE] },
    { path: ['delete'], summary: 'Delete', effect: 'destructive', parameters: [VERBOSE] },
    {
      path: ['sync'],
      summary: 'Sync',
      parameters: [
        VERBOSE,
        { name: 'force', type: 'boolean' },
        { name: 'token', type: 'string', default: 's3cret' },
        { name: 'password', type: 'string', default: 's3cret' },
      ],
    },
  ],
};
const POLICY: Settings = {
  deny: ['shop sync --token'],
  personas: { clerk: { maxEffect: 'write' }, auditor: { allow: ['shop list'] } },
};

async function reportOn(catalog: Catalog, settings: Settings = {}) {
  const sources = [{ catalog, adapter: 'catalog', execute: () => Promise.reject(new Error('A report runs nothing.')) }];
  const service = createService({ sources, settings });
  onTestFinished(() => service.close());
  return gatherReport({ service, sources, surface: await service.ready }, '.');
}

test('gives each verb a decision and its rule under every persona, and what a parameter makes of it', async () => {
  const { personas, sources } = await reportOn(SHOP, POLICY);
  const [, remove, sync] = sources[0]?.verbs ?? [];
  expect(personas).toEqual([undefined, 'clerk', 'auditor']);
  expect(remove?.verdicts).toEqual([
    { action: 'ask', rule: 'declared by its author' },
    { action: 'refuse', rule: 'personas.clerk.maxEffect' },
    { action: 'refuse', rule: 'personas.auditor.allow' },
  ]);
  expect(sync?.verdicts.map(({ action, raised }) => [action, raised])).toEqual([
    ['allow', { action: 'ask', by: ['force'] }],
    ['allow', { action: 'refuse', by: ['force'] }],
    ['refuse', undefined],
  ]);
  expect(sync?.parameters.filter(({ isDenied }) => isDenied).map(({ parameter }) => parameter.name)).toEqual(['token']);
});

test('the persona in force comes first, in the place of none, and the costs are its own', async () => {
  const [all, audited] = [await reportOn(SHOP, POLICY), await reportOn(SHOP, { ...POLICY, persona: 'auditor' })];
  expect(audited.personas).toEqual(['auditor', 'clerk']);
  const listedVerbs = ({ costs: [core, full] }: typeof all) => (full?.tools ?? 0) - (core?.tools ?? 0);
  expect([listedVerbs(all), listedVerbs(audited)]).toEqual([3, 1]);
});

test("the page shows gaps, a shared parameter once, and no secret's default", async () => {
  const page = renderPage(await reportOn(SHOP, POLICY));
  expect(page).toContain('<dt>shop plugin<dd>Its help timed out.');
  expect(page.match(/Say more/g)).toHaveLength(1);
  expect(page).toContain('token (denied)');
  expect(page).not.toContain('s3cret');
});

test('the fingerprint holds for one set-up, and changes with the access', async () => {
  const fingerprint = async (settings: Settings) =>
    /fingerprint <code>(\w+)/.exec(renderPage(await reportOn(SHOP, settings)))?.[1];
  expect(await fingerprint(POLICY)).toBe(await fingerprint(POLICY));
  expect(await fingerprint(POLICY)).not.toBe(await fingerprint({ ...POLICY, deny: [] }));
});

test("a program's text and the operator's stay text, wherever they are shown", async () => {
  const text = '"><evil>\u202e';
  const parameter: Parameter = { name: 'a', type: 'string', help: text, default: text, choices: [text], flag: text };
  const verbs = [{ path: [text], aliases: [text], summary: text, parameters: [parameter] }];
  const catalog: Catalog = { version: 1, name: text, verbs, gaps: [{ path: [text], reason: text }] };
  const page = renderPage(await reportOn(catalog, { persona: text, personas: { [text]: { allow: [`${text} *`] } } }));
  expect(page).toContain('&quot;&gt;&lt;evil&gt;\\u202e');
  expect(page).not.toMatch(/<evil|\u202e/);
  expect(page).toContain("default-src 'none'");
});
