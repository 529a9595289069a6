import { describe, expect, test } from 'vitest';
import { shopConfig, workspace } from '../testing/console.js';

const POLICY = { effects: { read: ['shop order list'] }, deny: ['shop fail', 'shop order add --note'] };

async function decide({ run, folder }, command, more = {}) {
  const event = { hook_event_name: 'PreToolUse', tool_name: 'Bash', tool_input: { command }, cwd: folder, ...more };
  const { status, stdout } = await run(['hook', 'claude-code'], { stdin: JSON.stringify(event) });
  expect(status).toBe(0);
  if (stdout === '') return 'none';
  const { hookEventName, permissionDecision, permissionDecisionReason } = JSON.parse(stdout).hookSpecificOutput;
  expect([hookEventName, permissionDecisionReason]).toEqual(['PreToolUse', expect.stringContaining('Verbport')]);
  return permissionDecision;
}

describe.skipIf(process.platform === 'win32')('a line in the shell of Claude Code', () => {
  test.each([
    ['allow', 'node shop.cjs order list | head -1 && echo done'],
    ['allow', 'shop order add tea'],
    ['ask', 'for id in 1 2; do ./shop.cjs order delete "$id"; done'],
    ['ask', 'shop order add tea --not x'],
    ['deny', 'shop order delete 1; ls "$(sudo -u me /bin/shop fail)"'],
    ['deny', `bash -c 'A=1 node ./shop.cjs order add tea --note=x > log'`],
    ['deny', 'shop order list && ./shop fail'],
    ['none', 'shop order list > log'],
    ['none', 'shop order list --state $X; rm x'],
    ['none', './shop order list'],
    ['none', 'shop order list | awk \'BEGIN {print ENVIRON["KEY"]}\''],
    ['none', 'shop order add a && shop order add *.cjs'],
  ])('%s: %s', async (decision, line) => {
    const shop = workspace(shopConfig(POLICY));
    expect(await decide(shop, line)).toBe(decision);
    expect(shop.read('ran.log')).toBe('');
  });

  test.each([
    ['a mask', { maskOutput: true }, {}],
    ['a fixed value', { constraints: [{ select: 'shop order list --state', value: 'new' }] }, {}],
    ['a variable', {}, { env: { STAGE: 'test' } }],
    ['a word of the command', {}, { command: ['node', '--no-warnings', 'shop.cjs'] }],
  ])('is not allowed if its verdict needs %s', async (_, settings, source) => {
    expect(await decide(workspace(shopConfig(settings, source)), 'shop order list')).toBe('none');
  });

  test.each([
    ['none', {}],
    ['ask', { deny: ['shop order list --state'] }],
    ['ask', { effects: { read: ['shop order list'], destructive: ['shop order list --state'] } }],
  ])('gets %s for a read with a flag that cannot be read, under %j', async (decision, rules) => {
    expect(await decide(workspace(shopConfig({ ...POLICY, ...rules })), 'shop order list --sta x')).toBe(decision);
  });

  test('is denied in any folder, and allowed only in those of the source', async () => {
    const shop = workspace(shopConfig(POLICY));
    expect(await decide(shop, 'shop fail', { cwd: '/' })).toBe('deny');
    expect(await decide(shop, 'shop order list', { cwd: '/' })).toBe('none');
  });
});

test('no program is read for a line that names none, or for another tool', async () => {
  const shop = workspace(shopConfig(POLICY));
  expect(await decide(shop, 'echo shop fail; order delete')).toBe('none');
  expect(await decide(shop, 'shop fail', { tool_name: 'Edit' })).toBe('none');
  expect(shop.starts()).toBe(0);
});

test('input that is no event blocks the command, and says why', async () => {
  const ended = await workspace(shopConfig()).run(['hook', 'claude-code'], { stdin: '[]' });
  expect(ended).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining('PreToolUse event') });
});
