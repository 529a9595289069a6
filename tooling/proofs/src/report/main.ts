// Drives `inspect --html` in Chromium. A folder may be named, to keep screenshots and a printout in.
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { printTable, scratchFolder } from '@verbport/test-kit';
import type { Page } from 'playwright-core';
import { open, startBrowser } from './browser.js';
import { examplePage, HOSTILE, hostilePage, largePage } from './pages.js';

const pictures = process.argv[2] ?? scratchFolder();
const browser = await startBrowser();
const example = examplePage();
const rows: string[][] = [];

async function check(title: string, run: () => Promise<string>): Promise<void> {
  const result = await run().catch((error: Error) => {
    console.error(error);
    process.exitCode = 1;
    return 'FAILED';
  });
  rows.push([title, result]);
  await Promise.all(browser.contexts().map((context) => context.close()));
}

async function shownVerbs(page: Page, status: string): Promise<string[]> {
  await page.locator('#status', { hasText: status }).waitFor();
  return page.locator('tbody:not([hidden]) th code').allTextContents();
}

await check('Search and filters, by keyboard', async () => {
  const { page, faults } = await open(browser, example);
  await page.screenshot({ path: join(pictures, 'desktop.png') });
  await page.keyboard.press('/');
  await page.keyboard.type('INVOICE cancel');
  assert.deepEqual(await shownVerbs(page, '"INVOICE cancel"'), ['books invoice void']);
  for (const key of [...Array(5).fill('Tab'), 'Enter']) await page.keyboard.press(key);
  assert.ok(await page.locator('tbody:not([hidden]) dl').isVisible());
  await page.fill('[name=query]', 'invoice');
  await shownVerbs(page, '"invoice"');
  await page.screenshot({ path: join(pictures, 'search.png'), fullPage: true });
  await page.selectOption('[name=persona]', { label: 'auditor' });
  const audited = await shownVerbs(page, 'auditor');
  assert.ok(audited.includes('books invoice list') && !audited.includes('books invoice pay'));
  assert.deepEqual(faults, []);
  return 'ok';
});

await check('Dark, and 375 pixels wide', async () => {
  const { page } = await open(browser, example, { colorScheme: 'dark', viewport: { width: 375, height: 800 } });
  await page.getByText('Show parameters').click();
  await page.screenshot({ path: join(pictures, 'narrow.png'), fullPage: true });
  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 375);
  assert.equal(await page.evaluate('getComputedStyle(document.body).backgroundColor'), 'rgb(17, 20, 24)');
  return 'ok';
});

await check('On paper', async () => {
  const { page } = await open(browser, example, { colorScheme: 'dark', viewport: { width: 720, height: 1100 } });
  await page.emulateMedia({ media: 'print' });
  await page.screenshot({ path: join(pictures, 'print.png') });
  await page.pdf({ path: join(pictures, 'print.pdf') });
  assert.ok(await page.getByText('Approved by').isVisible());
  assert.ok(await page.locator('#filters').isHidden());
  assert.equal(await page.evaluate('getComputedStyle(document.body).backgroundColor'), 'rgb(255, 255, 255)');
  return 'ok';
});

// A large report builds its parameters in another way.
for (const verbCount of [2, 1100]) {
  const file = hostilePage(verbCount);
  for (const javaScriptEnabled of [true, false]) {
    await check(`Hostile help text, ${verbCount} verbs, scripts ${javaScriptEnabled ? 'on' : 'off'}`, async () => {
      const { page, faults } = await open(browser, file, { javaScriptEnabled });
      await page.locator('tbody summary').press('Enter');
      for (const selector of ['tbody p', 'tbody dd', '#gaps dd']) {
        assert.ok((await page.locator(selector).first().innerText()).endsWith(HOSTILE));
      }
      assert.equal(await page.locator('#filters').isVisible(), javaScriptEnabled);
      assert.equal(await page.locator('img, script, style').count(), 2);
      assert.equal(await page.title(), 'Agent access: shop');
      assert.deepEqual(faults, []);
      return 'ok';
    });
  }
}

await check('The AWS command line', async () => {
  const file = largePage();
  const { page, faults, lap } = await open(browser, file);
  const opening = await lap();
  // A locator would walk the whole of this page, and be most of what is timed.
  const status = (): Promise<string> => page.evaluate("document.getElementById('status').textContent");
  const total = await status();
  const search = async (query: string): Promise<string> => {
    for (const key of ['/', 'ControlOrMeta+a']) await page.keyboard.press(key);
    await page.keyboard.insertText(query);
    for (let tries = 0; tries < 600 && !(await status()).includes(query); tries++) await page.waitForTimeout(100);
    return lap();
  };
  const [first, next] = [await search('ec2 terminate-instances'), await search('s3api delete-bucket')];
  assert.equal((await shownVerbs(page, 'delete-bucket'))[0], 'aws s3api delete-bucket');
  await page.locator('tbody:not([hidden]) summary').first().click();
  await page.locator('details[open] dl').waitFor();
  await page.screenshot({ path: join(pictures, 'large.png') });
  assert.deepEqual(faults, []);
  const megabytes = Math.round(statSync(file).size / 1e6);
  return `${total}, ${megabytes} MB. Processor time: opening ${opening}, first search ${first}, next ${next}`;
});

await browser.close();
printTable(['Check', 'Result'], rows);
