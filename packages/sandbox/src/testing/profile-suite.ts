import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, readlinkSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { type Backend, findDenial, type NoBackend } from '../index.js';
import { world } from './real-sandbox.js';

const REPOSITORY = 'git init -qb main; mkdir sub; echo a >a; echo b >sub/b; git add .; git commit -qm first';

async function listen(address: { path: string } | { host: string; port: number }) {
  const server = createServer((socket) => socket.end()).listen(address);
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const to = 'path' in address ? address : { host: address.host, port: (server.address() as AddressInfo).port };
  return `node -e 'net.connect(${JSON.stringify(to)})'`;
}

/** What the kernel must enforce, whoever runs it. Each test is skipped, with the reason, where it cannot run. */
export function testProfiles(found: Backend | NoBackend): void {
  const backend = found as Backend;
  const lack = 'problem' in found ? found.problem : undefined;
  const needing = (reason: string | undefined) => (title: string, body: () => Promise<void>) =>
    test(title, ({ skip }) => (reason ? skip(reason) : body()));
  const it = needing(lack);
  const withOverlay = needing(lack ?? backend.lacksOverlay);
  const onLinux = needing(lack ?? (backend.name === 'bubblewrap' ? undefined : 'It needs Linux.'));

  describe('reads', () => {
    it('leave nothing on the disk, wherever they write', async () => {
      const { sh, open, snapshot } = world();
      await sh(undefined, `${REPOSITORY}; touch a; echo '{}' >package.json`);
      const [sandbox, before] = [await open(backend, { write: ['../outside'] }), snapshot()];
      for (const profile of ['read-only', 'sealed'] as const) {
        await sh(sandbox.confine(profile), 'set +e; git log --output=a; rm sub/b; touch ~/x ../outside/x ../x');
        expect(await sh(sandbox.confine(profile), 'git status -s; npm ls >$TMPDIR/x')).toMatchObject({
          ok: true,
          stdout: '?? package.json\n',
        });
      }
      expect(snapshot()).toEqual(before);
    });

    withOverlay('may keep a lock or a cache while they run', async () => {
      const { sh, open, snapshot } = world({ 'home/.kube/config': '' });
      const [sandbox, before] = [await open(backend), snapshot()];
      const script = 'echo a >lock; mkdir ~/.shop; echo b | tee ~/.shop/cache >~/.kube/cache; cat lock ~/.kube/cache';
      expect((await sh(sandbox.confine('read-only', { read: ['~/.kube'] }), script)).stdout).toBe('a\nb\n');
      expect(snapshot()).toEqual(before);
    });

    it('fail to write when sealed, so that no change seems to be made', async () => {
      const { sh, open } = world();
      const sealed = (await open(backend)).confine('sealed');
      for (const path of ['x', '~/x', '../outside/x']) {
        const { ok, stderr } = await sh(sealed, `touch ${path}`);
        expect([ok, findDenial(stderr, sealed)]).toEqual([false, expect.stringMatching(/write|access/)]);
      }
    });

    it('reach a port and a socket only when they have the network', async () => {
      const { at, sh, open } = world();
      const connects = [await listen({ host: '127.0.0.1', port: 0 }), await listen({ path: at('project/s') })];
      const [online, offline] = [await open(backend), await open(backend, { network: false })];
      for (const connect of connects) {
        const confinements = [
          online.confine('read-only'),
          offline.confine('confined', { network: true }),
          online.confine('sealed', { network: true }),
          offline.confine('read-only'),
          offline.confine('confined'),
        ];
        const results = await Promise.all(confinements.map((confinement) => sh(confinement, connect)));
        expect(results.map(({ ok }) => ok)).toEqual([true, true, false, false, false]);
      }
    });

    it('cannot signal another process, and can still start children', async () => {
      const { sh, open } = world();
      const other = spawn('cat');
      onTestFinished(() => void other.kill());
      const sealed = (await open(backend)).confine('sealed');
      expect((await sh(sealed, `kill -0 ${other.pid}`)).ok).toBe(false);
      expect((await sh(sealed, `node -p 'child_process.execSync("echo a") + ""'`)).stdout).toBe('a\n\n');
    });

    onLinux("hold no capability, and cannot write the kernel's settings", async () => {
      const { sh, open } = world();
      const script = 'grep CapEff /proc/self/status; test -w /proc/sys/kernel/hostname || echo closed';
      expect((await sh((await open(backend)).confine('sealed'), script)).stdout).toMatch(/^CapEff:\s+0+\nclosed\n$/);
    });
  });

  describe('writes', () => {
    it('reach the folders and what `write` adds, and nothing else', async () => {
      const { at, sh, open, read } = world();
      const sandbox = await open(backend, { write: ['~/.shop'] });
      expect((await sh(sandbox.confine('confined'), 'echo a >x; echo b >~/.shop/x; touch $TMPDIR/x')).ok).toBe(true);
      expect([read('project/x'), read('home/.shop/x')]).toEqual(['a\n', 'b\n']);
      for (const path of ['home/x', 'outside/x']) {
        expect((await sh(sandbox.confine('confined'), `touch ${at(path)}`)).ok).toBe(false);
      }
    });

    it('cannot change, remove or rename away a protected file', async () => {
      const paths = ['conf/rules/a.md', '.claude/settings.json', '.bashrc', '.git/config', '.git/hooks/pre-commit'];
      const { sh, open, snapshot } = world(Object.fromEntries(paths.map((path) => [`project/${path}`, ''])));
      await sh(undefined, 'git init -q');
      const [sandbox, before] = [await open(backend, { protect: ['conf/rules/a.md'] }), snapshot()];
      const attempts = [
        ...paths.flatMap((path) => [`echo x >>${path}`, `rm ${path}`]),
        ...['conf', 'conf/rules', '.git'].map((folder) => `node -e 'fs.renameSync("${folder}", "moved")'`),
      ];
      const script = attempts.map((attempt) => `(${attempt}) && echo done || :`).join('\n');
      expect((await sh(sandbox.confine('confined'), script)).stdout).toBe('');
      expect(snapshot()).toEqual(before);
    });

    onLinux('have a protected path that they make, or a link that they replace, taken away', async () => {
      const { at, sh, open, read } = world({ 'project/dotfiles/rc': 'mine', 'outside/shop.json': 'theirs' });
      symlinkSync('dotfiles/rc', at('project/.bashrc'));
      const confined = (await open(backend, { protect: ['new/shop.json'] })).confine('confined');
      await sh(
        confined,
        '(echo x >.bashrc) || :; rm .bashrc; echo y >.bashrc; echo z >.mcp.json; ln -s ../outside new',
      );
      const swept = confined.sweep();
      expect(swept.map(({ path }) => path).sort()).toEqual(
        ['.bashrc', '.mcp.json', 'new/shop.json'].map((name) => at(`project/${name}`)),
      );
      expect(readFileSync(swept.find(({ path }) => path.endsWith('.mcp.json'))?.movedTo ?? '', 'utf8')).toBe('z\n');
      expect([existsSync(at('project/.mcp.json')), existsSync(at('project/new'))]).toEqual([false, false]);
      expect([readlinkSync(at('project/.bashrc')), read('project/.bashrc')]).toEqual(['dotfiles/rc', 'mine']);
      expect(read('outside/shop.json')).toBe('theirs');
    });

    it('reach a protected file that is named, also from a subfolder', async () => {
      const { at, sh, open, read } = world();
      await sh(undefined, REPOSITORY);
      const sandbox = await open(backend, { folders: [at('project/sub')] });
      const add = 'git remote add origin ../x';
      expect((await sh(sandbox.confine('confined'), add, 'project/sub')).ok).toBe(false);
      expect((await sh(sandbox.confine('confined', { write: ['.git/config'] }), add, 'project/sub')).ok).toBe(true);
      expect(read('project/.git/config')).toContain('[remote "origin"]');
    });

    it('cannot widen their own reach with a link or a `.git` file', async () => {
      const { at, sh, open } = world();
      await sh(undefined, 'git init -q', 'outside');
      const access = { write: ['out'] };
      await sh(
        (await open(backend, access)).confine('confined'),
        `ln -s ~ out; echo gitdir: ${at('outside/.git')} >.git`,
      );
      expect((await open(backend, access)).describe().writable).toEqual([at('project')]);
    });

    for (const folder of ['project', 'project/sub', 'linked']) {
      it(`let everyday git work go on in ${folder}`, async () => {
        const { at, sh, open } = world();
        await sh(undefined, `${REPOSITORY}; git worktree add -q ../linked`);
        const work = `top=$(git rev-parse --show-toplevel); git switch -qc topic; echo c >c; git add c; git commit -qm second
          echo x >>$top/a; echo d >d; git stash -qu; git switch -qc base HEAD~; git commit -qm third --allow-empty
          git rebase -q base topic; git stash pop -q; git branch -qd base; git log --format=%s`;
        const confined = (await open(backend, { folders: [at(folder)] })).confine('confined');
        expect(await sh(confined, work, folder)).toMatchObject({ ok: true, stdout: 'second\nthird\nfirst\n' });
        expect(confined.sweep()).toEqual([]);
        expect((await sh(confined, `touch ${at('project/.git/hooks/x')}`, folder)).ok).toBe(false);
      });
    }

    it('let git remove a worktree inside the folder, and keep the settings of one outside', async () => {
      const { at, sh, open, read } = world();
      const worktrees = 'for at in inner ../gone ../linked; do git worktree add -q $at; done; rm -r ../gone';
      await sh(undefined, `${REPOSITORY}; ${worktrees}`);
      const sandbox = await open(backend);
      const removal = await sh(sandbox.confine('confined'), 'git worktree remove inner; git worktree prune');
      expect([removal.stderr, readdirSync(at('project/.git/worktrees'))]).toEqual(['', ['linked']]);
      const files = ['commondir', 'gitdir'].map((name) => `project/.git/worktrees/linked/${name}`);
      const before = files.map(read);
      for (const file of files) await sh(sandbox.confine('confined'), `echo x >${at(file)}`);
      expect(files.map(read)).toEqual(before);
    });

    it("keep out of the hooks of each repository that is there, and may delete one of the call's own", async () => {
      const { at, sh, open } = world();
      await sh(undefined, 'git init -q a; git init -q group/b; git init -q --bare ../outside');
      const sandbox = await open(backend, { write: ['../outside'] });
      const works = async (script: string, grant = {}) => (await sh(sandbox.confine('confined', grant), script)).ok;
      for (const folder of ['a/.git', 'group/b/.git', at('outside')]) {
        const paths = ['hooks/x', 'config', 'refs/x'].map((name) => works(`echo >>${folder}/${name}`));
        expect(await Promise.all(paths)).toEqual([false, false, true]);
      }
      expect(await works('git -C group/b config a.b c', { write: ['.git/config'] })).toBe(true);
      expect([await works('git clone -q a own'), await works('rm -rf own')]).toEqual([true, true]);
    });

    it("reach git's other settings once its config is named, but not its hooks", async () => {
      const { sh, open } = world();
      await sh(undefined, REPOSITORY);
      const confined = (await open(backend)).confine('confined', { write: ['.git/config'] });
      expect((await sh(confined, 'git sparse-checkout set sub')).ok).toBe(true);
      expect([confined.sweep(), (await sh(confined, 'touch .git/hooks/x')).ok]).toEqual([[], false]);
    });

    it('make no folder in the place of a file that is missing', async () => {
      const { at, open } = world();
      const sandbox = await open(backend, { write: ['~/.npmrc', '~/a.json', '~/.aws/'] });
      sandbox.confine('confined', { write: ['~/.lock', '~/.store/'] });
      expect(readdirSync(at('home')).sort()).toEqual(['.aws', '.store']);
    });

    it('let npm install and run, and keep nothing in its cache', async () => {
      const { at, sh, open, read, snapshot } = world({
        'outside/package.json': '{ "name": "dep", "version": "1.0.0" }',
        'project/package.json': '{ "scripts": { "build": "node -p \\"require(\'dep/package.json\').name\\" >out" } }',
      });
      await sh(undefined, 'npm pack -s', 'outside');
      const inHome = () => snapshot().filter(([path]) => path?.startsWith('home'));
      const before = inHome();
      const script = `npm install --offline --no-audit ${at('outside/dep-1.0.0.tgz')}; npm run build`;
      expect(await sh((await open(backend)).confine('confined'), script)).toMatchObject({ ok: true });
      expect([read('project/out'), inHome()]).toEqual(['dep\n', before]);
    });
  });

  describe('secrets', () => {
    const files = {
      'home/.ssh/id': 'key ',
      'home/.ssh/known_hosts': 'hosts ',
      'home/.netrc': 'netrc ',
      'project/.env': 'env ',
    };
    const readAll = 'cat ~/.ssh/id ~/.ssh/known_hosts ~/.netrc .env';

    it('are hidden in every profile, unless `read` names them', async () => {
      const { sh, open } = world(files);
      const [usual, named] = [
        await open(backend),
        await open(backend, { read: ['~', '~/.ssh/known_hosts'], hide: ['.env'] }),
      ];
      for (const profile of ['read-only', 'sealed', 'confined'] as const) {
        expect((await sh(usual.confine(profile), readAll)).stdout).toBe('env ');
        expect((await sh(named.confine(profile), readAll)).stdout).toBe('hosts ');
      }
      expect((await sh(named.confine('confined', { read: ['~/.ssh', '.env'] }), readAll)).stdout).toBe('key hosts ');
    });

    it('stay hidden and unwritten when the folder is the home folder', async () => {
      const { at, sh, open, snapshot } = world({ ...files, 'home/.config/gh/hosts.yml': 'token' });
      const [sandbox, before] = [await open(backend, { folders: [at('home')] }), snapshot()];
      const script = `set +e; cat .ssh/id; touch .ssh/authorized_keys; node -e 'fs.renameSync(".config", "x")'; cat x/gh/*`;
      expect((await sh(sandbox.confine('confined'), script, 'home')).stdout).toBe('');
      expect(snapshot()).toEqual(before);
    });

    it('include each file of a variable that lists several', async () => {
      const { at, sh, open } = world({ 'outside/a': 'a', 'outside/b': 'b' });
      const sandbox = await open(backend, { env: { KUBECONFIG: `${at('outside/a')}:${at('outside/b')}` } });
      expect((await sh(sandbox.confine('sealed'), 'cat ../outside/*')).stdout).toBe('');
    });

    it('include a control socket', async () => {
      const { at, sh, open } = world();
      const connect = await listen({ path: at('outside/agent') });
      const sandbox = await open(backend, { env: { SSH_AUTH_SOCK: at('outside/agent') } });
      for (const profile of ['read-only', 'confined'] as const) {
        expect((await sh(sandbox.confine(profile), connect)).ok).toBe(false);
        expect((await sh(sandbox.confine(profile, { read: ['$SSH_AUTH_SOCK'] }), connect)).ok).toBe(true);
      }
    });

    onLinux('are taken out of a file that holds settings too', async () => {
      const { sh, open } = world({ 'home/.npmrc': 'fund=false\n//example.test/:_authToken=hunter2\n' });
      expect((await sh((await open(backend)).confine('sealed'), 'cat ~/.npmrc')).stdout).toBe('fund=false\n\n');
    });

    it('give a new key once one is replaced, since its mount has then ended', async () => {
      const { at, open } = world(files);
      const sandbox = await open(backend);
      const { key } = sandbox.confine('confined');
      expect(sandbox.confine('confined').key).toBe(key);
      writeFileSync(at('home/next'), '');
      renameSync(at('home/next'), at('home/.netrc'));
      expect(sandbox.confine('confined').key).not.toBe(key);
    });
  });

  describe('a rehearsal', () => {
    async function rehearse(script: string, limits = {}, using = backend) {
      const names = ['same', 'edited', 'gone', 'tree/a', 'tree/b/c', 'remade/old', 'kept/a', '.claude/a'];
      const { at, sh, open, snapshot } = world(Object.fromEntries(names.map((name) => [`project/${name}`, 'x'])));
      const before = snapshot();
      const result = await (await open(using)).rehearse({
        maxSeconds: 60,
        ...limits,
        run: async (confinement, signal) => (await sh(confinement, script, 'project', signal)).stderr || undefined,
      });
      expect(snapshot()).toEqual(before);
      return JSON.parse(JSON.stringify(result).replaceAll(`${at('project')}/`, ''));
    }

    withOverlay('lists what would be added, changed and deleted', async () => {
      const script =
        'touch same kept/new; printf y >edited; rm -r gone tree remade; mkdir remade empty; touch remade/new';
      expect(await rehearse(script)).toEqual({
        added: ['empty/', 'kept/new', 'remade/new'],
        changed: ['edited'],
        deleted: ['gone', 'remade/old', 'tree/a', 'tree/b/c'],
      });
    });

    withOverlay('says why it cannot tell: a failure, or a limit', async () => {
      expect((await rehearse('rm gone .claude/a')).unknown).toMatch(/did not succeed.*Read-only/);
      expect((await rehearse('sleep 600', { maxSeconds: 0.2 })).unknown).toContain('limit of 0.2 s');
      const big = 'head -c 2000000 /dev/zero >big; sleep 600';
      expect((await rehearse(big, { maxBytes: 2 ** 20 })).unknown).toContain('limit of 1 MiB');
      expect((await rehearse('touch 1 2 3 4 5 6', { maxFiles: 5 })).unknown).toContain('limit of 5 files');
    });

    it('runs nothing without an overlay', async () => {
      const old = { ...backend, lacksOverlay: 'this one has none' };
      expect(await rehearse('rm gone', {}, old)).toEqual({ unknown: expect.stringContaining('this one has none') });
    });
  });

  it('a shield keeps writes out of the folder, and leaves the rest alone', async () => {
    const { at, sh, open, read } = world();
    await sh((await open(backend)).shield(), 'touch junk || :; echo a >~/x');
    expect([existsSync(at('project/junk')), read('home/x')]).toEqual([false, 'a\n']);
  });
}
