// The approvals page in real Chromium: signing in, the keyboard, a phone, each state, hostile values and another site.
// With a folder as its argument, it saves screenshots there.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { thisBackend } from '@verbport/runner/sandbox';
import { bareEnv, CONSOLE, scratchFolder } from '@verbport/test-kit';
import { type Answer, callTool, connectStdio } from '@verbport/test-kit/client';
import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import { startBrowser } from '../report/browser.js';
import { configWith, FILES, startQueueServer } from './server.js';

const PHONE = { viewport: { width: 375, height: 760 }, hasTouch: true, isMobile: true, colorScheme: 'dark' } as const;
const HOSTILE = '<img src=x onerror="document.title=`hit`">\u202e\nRule: none';
const pictures = process.argv[2];

const [browser, server, hasty] = await Promise.all([startBrowser(), startQueueServer(), startQueueServer(4)]);
const faults: string[] = [];
async function open(url: string, options: BrowserContextOptions = {}): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1000, height: 800 }, ...options });
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => /Content Security|Trusted/.test(message.text()) && faults.push(message.text()));
  await page.goto(url);
  return page;
}
async function signIn(page: Page, token: string): Promise<Page> {
  await page.getByLabel('Your token').fill(token);
  await page.keyboard.press('Enter');
  return page;
}
const shows = (within: Page | Locator, text: string): Promise<void> => within.getByText(text).first().waitFor();
const card = (page: Page, text: string): Locator => page.locator('.call:not(.settled)', { hasText: text });
const ending = (caller: string, { job: id }: Answer): Promise<Answer> =>
  server.call(caller, 'job', { id, action: 'wait' });
async function passed(what: string, page?: Page): Promise<void> {
  if (page && pictures)
    await page.screenshot({ path: join(pictures, `${what.replace(/\W+/g, '-')}.png`), fullPage: true });
  console.log(`ok: ${what}`);
}

const desk = await open(server.page);
await shows(await signIn(desk, 'wrong'), 'That token is not valid');
await shows(await signIn(desk, 'ci'), '"ci" is not an approver');
await passed('only an approver signs in', desk);
await shows(await signIn(desk, 'lead'), 'Nothing is waiting');
await passed('empty', desk);

const first = await server.call('support-bot', 'shop_order_delete', { id: '1042', token: 'sesame' });
const second = await server.call('ci', 'shop_deploy', { env: 'staging' });
for (const fact of ["order delete 1042 '--token=***'", 'support-bot', 'acme-production', server.folder]) {
  await shows(card(desk, '1042'), fact);
}
await card(desk, 'staging').waitFor();
for (const key of 'jd') await desk.keyboard.press(key);
await desk.keyboard.type('That order has already shipped.\n');
assert.match(
  (await ending('support-bot', first)).text,
  /declined by lead. Their reason: That order has already shipped/,
);
await shows(desk.locator('.settled'), 'Declined by lead');
await desk.keyboard.press('a');
for (const key of 'jg') await desk.keyboard.press(key);
await desk.getByLabel('At most this many calls').last().fill('3');
await passed('calls come without a reload, and are declined by keyboard', desk);
await desk.keyboard.press('Enter');
assert.equal((await ending('ci', second)).status, 'ok');
assert.equal((await server.call('ci', 'shop_deploy', { env: 'production' })).status, 'ok');
await shows(desk, 'after 2 more calls');
const forced = await server.call('ci', 'shop_deploy', { env: 'production', force: true });
await desk.reload();
await card(desk, '--force').waitFor();
await passed('a grant covers calls like it', desk);
await desk.getByRole('button', { name: 'Take back' }).click();
await shows(desk, 'None. Each call');

const hostile = await server.call('ci', 'execute', {
  command: 'deploy',
  arguments: { env: 'x'.repeat(300) },
  stdin: HOSTILE,
});
await server.call('lead', 'shop_order_delete', { id: HOSTILE });
await shows(card(desk, 'xxx'), '<img src=x onerror="document.title=`hit`">\\u{202e}');
await shows(card(desk, 'order delete'), 'This is your own call');
assert.equal(await desk.locator('img').count(), 0);
assert.equal(await card(desk, 'order delete').getByRole('button').count(), 0);
await passed('values stay text, and nobody settles their own call', desk);

const headers = { accept: 'application/json', authorization: 'Bearer boss' };
const { pending } = (await (await fetch(server.page, { headers })).json()) as { pending: { id: string }[] };
const link = `${server.page}#${pending[0]?.id}`;
const elsewhere = createServer((_request, response) => response.end('<!doctype html>Another site')).listen(
  0,
  '127.0.0.1',
);
await once(elsewhere, 'listening');
const stranger = await browser.newPage();
await stranger.goto(`http://localhost:${(elsewhere.address() as AddressInfo).port}`);
const posts = `Promise.allSettled(['cors', 'no-cors'].map((mode) =>
  fetch('${link.replace('#', '/')}', { method: 'POST', mode, headers: ${JSON.stringify(headers)}, body: '{"approve":true}' })))`;
await stranger.evaluate(posts);
await stranger.setContent(`<iframe src="${server.page}"></iframe>`);
assert.equal(await stranger.frameLocator('iframe').getByText('Agent approvals').count(), 0);
assert.equal((await server.call('ci', 'job', { id: forced.job, action: 'read' })).code, 'awaiting_approval');
elsewhere.close().closeAllConnections();
await passed('another site can neither post nor frame it, even with a token');

const phone = await open(link, PHONE);
await phone.getByRole('button', { name: 'company account' }).tap();
await phone.getByLabel('Name').fill('lee');
await phone.getByRole('button', { name: 'Log in' }).tap();
await shows(phone.locator('.call:focus'), '--force');
assert.equal(phone.url(), server.page);
assert.equal(await phone.evaluate('document.documentElement.scrollWidth'), PHONE.viewport.width);
await passed('a phone signs in at the issuer, and follows a link', phone);
await card(phone, '--force').getByRole('button', { name: 'Approve', exact: true }).tap();
assert.equal((await ending('ci', forced)).status, 'ok');
await card(phone, 'xxx').getByRole('button', { name: 'Decline', exact: true }).tap();
await passed('a phone approves', phone);
await card(phone, 'xxx').getByRole('button', { name: 'Decline the call' }).tap();
assert.equal((await ending('ci', hostile)).code, 'confirmation_declined');
await desk.goto(link);
await shows(desk, 'The call in your link is no longer waiting. Approved by lee.');
await passed('already settled', desk);

const late = await signIn(await open(hasty.page), 'lead');
await shows(late, 'Nothing is waiting');
await hasty.call('ci', 'shop_deploy', { env: 'staging' });
await shows(late.locator('#recent'), 'Expired before anyone answered');
await hasty.stop();
await shows(late, 'The server cannot be reached');
await passed('expired, and out of reach', late);

const backend = await thisBackend();
const noPreview = 'problem' in backend ? backend.problem : backend.lacksOverlay;
const cwd = scratchFolder({ ...FILES, ...configWith(noPreview ? {} : { sandbox: { preview: true } }) });
const env = bareEnv({ BROWSER: 'true' });
const client = await connectStdio({ command: process.execPath, args: [CONSOLE, 'serve'], cwd, env });
const local = await callTool(client, 'shop_deploy', { env: 'staging' });
const { stderr } = spawnSync(process.execPath, [CONSOLE, 'approvals', '--open'], { env, encoding: 'utf8' });
const own = await open(pathToFileURL(/\S+\.html/.exec(stderr)?.[0] ?? '').href);
await card(own, 'staging').waitFor();
assert.doesNotMatch(own.url(), /token/);
if (noPreview) console.log(`skipped: the preview. ${noPreview}`);
else {
  await shows(card(own, 'staging'), 'deployed.txt');
  await passed('a preview', own);
}
for (const key of 'ja') await own.keyboard.press(key);
assert.equal((await callTool(client, 'job', { id: local.job, action: 'wait' })).status, 'ok');
await passed('stdio');

assert.deepEqual(faults, []);
await Promise.all([browser.close(), server.stop(), client.close()]);
