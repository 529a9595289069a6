import { execFileSync, spawn } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { thisBackend } from '@verbport/runner/sandbox';
import { freePort, scratchFolder } from '@verbport/test-kit';
import { callTool } from '@verbport/test-kit/client';
import { expect, onTestFinished, test } from 'vitest';
import { SHOP_ARGS, shopConfig, workspace } from './testing/console.js';

const hasSandbox = !('problem' in (await thisBackend()));

// A clone, with one commit, of a remote that `git daemon` serves.
async function cloneOfDaemon() {
  const space = workspace();
  const sh = (script, cwd = space.folder) => execFileSync('sh', ['-ec', script], { cwd, env: space.env }).toString();
  const [remotes, port] = [scratchFolder(), await freePort()];
  sh('git config --global user.name Team; git config --global user.email team@example.com');
  sh('git init -q --bare -b main shop.git', remotes);
  const args = [
    '--listen=127.0.0.1',
    `--port=${port}`,
    `--base-path=${remotes}`,
    '--export-all',
    '--enable=receive-pack',
  ];
  const daemon = spawn(join(sh('git --exec-path').trim(), 'git-daemon'), args, { env: space.env, stdio: 'ignore' });
  onTestFinished(() => void daemon.kill());
  sh(`git init -q -b main; echo 19 > rate; git add .; git commit -qm Start`);
  sh(`git remote add origin git://127.0.0.1:${port}/shop.git`);
  await expect.poll(() => sh('git push -qu origin main 2>/dev/null && echo up || true')).toBe('up\n');
  return { ...space, remoteLog: (branch) => sh(`git -C shop.git log --format=%s ${branch}`, remotes) };
}

test("a day's work with git needs no config, and asks only where work could be lost or a remote is changed", async () => {
  const clone = await cloneOfDaemon();
  const asked = [];
  let line = '';
  const onForm = ({ requestedSchema }) => {
    asked.push(line);
    if (line.includes('--hard')) return { action: 'decline' };
    return { action: 'accept', content: { [Object.keys(requestedSchema.properties)[0]]: true } };
  };
  const client = await clone.connect(['--guard', '--', 'git'], { onForm });
  const run = async (command, status = 'ok', tool = 'execute') => {
    line = command;
    const answer = await callTool(client, tool, { command });
    expect(answer, `${command}\n${answer.text}`).toMatchObject({ status });
    return answer;
  };
  const edit = (name, text) => writeFileSync(join(clone.folder, name), text);

  const looked = await run('git status -sb && git log --oneline -3 | wc -l; git branch -a', 'ok', 'execute_read');
  expect(looked.sandbox).toBe(hasSandbox ? 'read-only' : undefined);
  expect((await run('git', 'refused')).text).toContain('"git --help" lists its commands.');
  expect((await run('git --help', 'ok', 'execute_read')).text).toContain(' commit, ');
  edit('rate', '17\n');
  edit('café.txt', 'open\n');
  expect((await run('git status --short')).text).toContain('?? café.txt');
  await run('git diff --exit-code');
  await run("git switch -c discount && git add -A && git commit -m 'Lower the rate' && git checkout main");
  edit('rate', '21\n');
  await run('git stash && git pull --ff-only && git stash pop');
  await run('git reset --hard', 'refused');
  await run("git commit -am 'Raise the rate' && git switch -");
  expect((await run('git rebase main', 'failed')).text).toContain('CONFLICT');
  edit('rate', '18\n');
  await run('git add rate && git rebase --continue');
  await run('git push -u origin discount');
  await run('git fetch && git status -sb');

  expect(asked).toEqual(['git reset --hard', 'git push -u origin discount']);
  expect(clone.remoteLog('discount')).toBe('Lower the rate\nRaise the rate\nStart\n');
  expect(clone.read('.git/config')).toContain('[branch "discount"]');
  const examples = await clone.run(['check', '--examples', '--guard', '--', 'git']);
  expect(examples.stdout).toMatch(/^\d+ examples judged, 0 wrong/);
});

test.each(['sed', 'find'])("the shipped pack's examples hold for %s", async (program) => {
  expect((await workspace().run(['check', '--examples', '--guard', '--', program])).stdout).toMatch(/ 0 wrong/);
});

test('without the guard, inspect and doctor say what it would add', async () => {
  const shop = workspace();
  const advice = "--guard would add the unix pack's effects, a sandbox and masks for secrets in output.";
  expect((await shop.run(['inspect', '--', 'sort'])).stdout).toContain(advice);
  expect((await shop.run(['doctor', ...SHOP_ARGS])).stdout).toContain('--guard would add a sandbox and masks');
  expect((await shop.run(['inspect', '--guard', '--', 'sort'])).stdout).not.toContain('would add');
});

test('a key that is set alone wins over the guard', async () => {
  const sources = { sort: { command: ['sort'], pack: false } };
  const space = workspace({ 'verbport.config.json': JSON.stringify({ version: 1, guard: true, sources }) });
  expect((await space.run(['check', 'sort shop.cjs'])).stdout).toMatch(/^allow +write/);
});

function packed(pack) {
  const text = JSON.stringify({ version: 1, programs: ['shop'], effects: { read: ['shop env'] }, ...pack });
  return workspace({ ...shopConfig({}, { pack: 'shop.pack.jsonc' }), 'shop.pack.jsonc': text });
}

test('a call gets what its pack says that it needs, and a verb that the pack does not know asks', async () => {
  const shop = packed({
    effects: { read: ['shop env', 'shop fail', 'shop gone'], write: ['shop order add'] },
    env: { OPTIONS: '-a' },
    needs: [
      { effect: 'read', appendEnv: { OPTIONS: '-b' } },
      { verbs: ['shop fail'], successExitCodes: [3] },
      { verbs: ['shop order add'], argsAfter: ['--note=packed'] },
    ],
  });
  const client = await shop.connect([]);
  const run = (command) => callTool(client, 'execute', { command });
  expect((await run('shop env OPTIONS')).text.trim()).toBe('-a -b');
  expect(await run('shop fail')).toMatchObject({ status: 'ok', exitCode: 3 });
  expect((await run('shop order add tea')).text).toContain('"note":"packed"');
  expect(await run('shop order list')).toMatchObject({ status: 'refused' });
  expect(shop.read('ran.log')).toBe('add\n');
});

test.each([
  [{ version: 2 }, 'version'],
  [{ effects: { read: ['store list'] } }, '"store list" must start with one of its "programs": shop'],
  [{ effects: { read: [{ verb: 'shop env', with: { name: { pattern: '(?&safe)' } } }] } }, '(?&safe) names no pattern'],
  [{ options: { 'shop env': ['all'] } }, 'Write an option as in'],
])('the pack %j stops the start, with its cause', async (pack, cause) => {
  const shop = packed(pack);
  expect(await shop.run(['inspect'])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(existsSync(join(shop.folder, 'ran.log'))).toBe(false);
});
