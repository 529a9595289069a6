import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Finding } from '../doctor/finding.js';
import { SHOP, SHOP_ARGS, shopConfig, workspace } from '../testing/console.js';

const AWKWARD = SHOP.replace(
  '// more commands',
  `for (let n = 0; n < 100; n++) program.command('task' + n).action(echo);
const wide = program.command('a-name-that-is-far-too-long-for-any-tool-to-have').action(echo);
for (let n = 0; n < 150; n++) wide.option('--option' + n + ' <value>', 'Says something about it');`,
);

function troubleIn(stdout: string) {
  const findings: Finding[] = JSON.parse(stdout).findings;
  return findings.flatMap((finding) =>
    finding.level !== 'ok' && finding.fix ? `${finding.level} ${finding.check}` : [],
  );
}

test('warnings alone exit 0, each with its fix, and no verb runs', async () => {
  const shop = workspace({ 'shop.cjs': AWKWARD });
  const { status, stdout } = await shop.run(['doctor', '--json', '--surface', 'full', ...SHOP_ARGS]);
  expect(troubleIn(stdout)).toEqual(['warning effects', 'warning names', 'warning schemas', 'warning schemas']);
  expect([status, shop.read('ran.log')]).toEqual([0, '']);
});

test('a broken identity probe fails the check', async () => {
  const shop = workspace(shopConfig({ effects: { write: ['shop *'] }, identity: { command: ['node', 'absent.js'] } }));
  const { status, stdout } = await shop.run(['doctor', '--json']);
  expect([status, troubleIn(stdout)]).toEqual([1, ['error identity']]);
});

test('a missing program fails the check', async () => {
  const ended = await workspace().run(['doctor', '--', 'no-such-program']);
  expect(ended).toMatchObject({ status: 1, stdout: expect.stringMatching(/^error +program +Cannot find.*Fix: /s) });
});

test('an audit log that cannot be written fails the check, and the start warns', async () => {
  const shop = workspace(shopConfig({ effects: { write: ['shop *'] }, audit: 'shop.cjs/audit.jsonl' }));
  const { status, stdout } = await shop.run(['doctor', '--json']);
  expect([status, troubleIn(stdout)]).toEqual([1, ['error audit']]);
  expect((await shop.run(['serve'])).stderr).toContain('Cannot write the audit log');
});

test('a variable that is written as in a shell is named, and so is an optional source that is missing', async () => {
  const shop = { command: ['node', 'shop.cjs'], env: { A: `\${B}`, PRICE: '$5, or 10%' } };
  const sources = { shop, gone: { command: ['no-such-program'], optional: true } };
  const { status, stdout } = await workspace(shopConfig({ sources, effects: { write: ['shop *'] } })).run(['doctor']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/warning +program +"gone" is not served\. Cannot find/);
  expect(stdout).toMatch(/\$\{B\} is not expanded.*write "A": \{ "env": "B" \}/s);
  expect(stdout).not.toContain('PRICE');
});

test('the fix for a description that is too long works', async () => {
  const shop = workspace({ 'shop.cjs': SHOP.replace('List the orders', '茶'.repeat(900)) });
  const doctor = async (...flags: string[]) =>
    (await shop.run(['doctor', '--surface', 'full', ...flags, ...SHOP_ARGS])).stdout;
  expect(await doctor()).toMatch(/cuts a description.*inspect --json.*"catalog"/s);
  const saved = (await shop.run(['inspect', '--json', ...SHOP_ARGS])).stdout;
  writeFileSync(join(shop.folder, 'saved.json'), saved.replace(/茶+/g, '茶'));
  expect(await doctor('--catalog', 'saved.json')).toContain("within clients' limits");
});
