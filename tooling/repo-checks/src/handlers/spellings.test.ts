// Rules as an operator would write them, against the other ways in which real programs let one say the same.
import { spawnSync } from 'node:child_process';
import { createService } from '@verbport/mcp-server';
import { openSource } from '@verbport/sources';
import { scratchFolder } from '@verbport/test-kit';
import { expect, onTestFinished, test } from 'vitest';

const says = (text, command, ...args) => text.test(spawnSync(command, args, { encoding: 'utf8' }).stdout ?? '');
const limit = (select, rule) => ({ select, optional: true, ...rule });
const lines = (text) => text.split(/,\s+/);

const folder = scratchFolder();
const CASES = [
  {
    name: 'git',
    deny: [
      'git push --force',
      'git push --receive-pack',
      'git commit --no-verify',
      'git stash drop',
      'git * --git-dir',
    ],
    constraints: [limit('git push --repository', { oneOf: ['origin'] })],
    allowed: lines('push -u origin main, commit -am fix, stash -m drop'),
    stopped: lines(`push --forc, push -uf origin, push origin -f, push -o x -f, push --no-no-force, push --exec=sh,
      push --force-with-lease evil, push -- evil, commit -anm x, commit --no-verif, commit --verify --no-verify,
      commit -S -n, stash -q drop, stash -- drop, -C . --git-dir x status`),
  },
  {
    name: 'git',
    title: 'git, by its manual',
    isMissing: !says(/git-branch/, 'man', '-w', 'git-branch'),
    deny: ['git branch --delete'],
    constraints: [limit('git push --repository', { oneOf: ['origin'] })],
    allowed: lines('branch --merged main, push --repo=origin'),
    stopped: lines('branch -D x, branch -rd x, branch --merged -d x, push --repo=evil'),
  },
  {
    name: 'npm',
    deny: ['npm publish'],
    allowed: lines('-w publish ls, --omit dev ls, ls --no-browser'),
    stopped: lines(`-w ls publish, --color publish ls, --color=publish ls, --no-browser ls publish, --json true publish,
      --no-color always publish, publ`),
  },
  {
    name: 'tar',
    isMissing: !says(/GNU/, 'tar', '--version'),
    deny: ['tar --extract'],
    constraints: [limit('tar --file', { within: ['out'] })],
    allowed: [...lines('cf out/a.tar x, -tf out/a.tar'), { list: true, file_arg: ['xf'] }],
    stopped: [
      ...lines(`xf out/a.tar, fx out/a.tar, x0f out/a.tar, --get, --ext, cf b.tar out/x, cf4 b.tar out/x,
        cfC b.tar out x, -cfb.tar x, c -f out/a.tar -f b.tar x`),
      { file_arg: ['xf', 'a.tar'] },
    ],
  },
  {
    name: 'curl',
    isMissing: !says(/curl/, 'curl', '--version'),
    deny: ['curl --insecure'],
    constraints: [
      limit('curl --request', { oneOf: ['GET'] }),
      limit('curl --url', { pattern: 'file:///srv/.*' }),
      limit('curl --output', { within: ['out'] }),
    ],
    allowed: lines('-s -X GET -o out/a file:///srv/a'),
    stopped: lines(`-sk file:///srv/a, --insec file:///srv/a, -sXPUT file:///srv/a, -X GET -X PUT file:///srv/a,
      file:///home/a, --url file:///srv/a file:///home/a, -K options file:///srv/a, -o 'out/#1' 'file:///srv/{../a}'`),
  },
  {
    name: 'find',
    isMissing: !says(/GNU/, 'find', '--version'),
    deny: ['find -delete'],
    allowed: lines(". -name '*.md' -o -type d"),
    stopped: lines(`-delete, -- . -delete, . -name -name -delete, . -fprintf a -name -delete, . -exec echo {} + -delete,
      . -exec echo + -exec ';' -delete -exec echo ';'`),
  },
  {
    name: 'sed',
    isMissing: !says(/GNU/, 'sed', '--version'),
    deny: ['sed --in-place'],
    allowed: lines('-n p f, -e p -- -i'),
    stopped: lines('-ni p f, --in p f, --i p f, -i.bak p f, p f -i, -l 5 -i p f'),
  },
];

for (const { name, title = name, isMissing, allowed, stopped, ...settings } of CASES) {
  test.skipIf(isMissing)(`no spelling passes a rule on ${title}`, async () => {
    const source = await openSource({ name, command: [name] }, { folder, cacheFolder: `${folder}/cache` });
    const service = createService({ sources: [source], settings, folder });
    onTestFinished(() => service.close());
    const passing = [];
    for (const call of [...allowed, ...stopped]) {
      const request = typeof call === 'string' ? { command: `${name} ${call}` } : { command: name, input: call };
      if ((await service.connect().explain(request)).decision !== 'refuse') passing.push(call);
    }
    expect(passing).toEqual(allowed);
  });
}
