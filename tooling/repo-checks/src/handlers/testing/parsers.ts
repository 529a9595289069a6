import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '@verbport/test-kit';

const DEBIAN_GO = '/usr/share/gocode';
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const works = (command, ...args) => spawnSync(command, args).status === 0;
const unless = (isPresent) => !isPresent && !process.env.REQUIRE_PARSERS;
// A system's packages are not seen by another Python that comes first on PATH.
const clickPython = ['python3', '/usr/bin/python3'].find((python) => works(python, '-c', 'import click'));

/** A copy of the programs, beside files of options that turn on all that a rule might forbid. */
export const FOLDER = scratchFolder({
  'options.json': JSON.stringify({ 'skip-tests': true, env: 'production', tag: ['+x'], target: 'live' }),
  'options.txt': '--skip-tests\n--env=production\n--tag=+x\n',
});
cpSync(here('programs'), FOLDER, { recursive: true });
symlinkSync(here('../../../node_modules'), join(FOLDER, 'node_modules'), 'junction');

/** One program, `shop`, on six parsers. `extras` are inputs that only that parser has. */
export const PARSERS = [
  {
    name: 'commander',
    build: () => [process.execPath, 'with-commander.cjs'],
    extras: [{ fast: true }, { preview: true }, { safe: false }, { fast: true, preview: true }],
  },
  { name: 'yargs', build: () => [process.execPath, 'with-yargs.cjs'], extras: [{ config: 'options.json' }] },
  { name: 'oclif', build: () => [process.execPath, 'oclif/run.cjs'] },
  { name: 'argparse', isMissing: unless(works('python3', '-V')), build: () => ['python3', 'with_argparse.py'] },
  { name: 'click', isMissing: unless(clickPython), build: () => [clickPython ?? 'python3', 'with_click.py'] },
  {
    name: 'cobra',
    isMissing: unless(existsSync(join(DEBIAN_GO, 'src/github.com/spf13/cobra')) && works('go', 'version')),
    build() {
      const GOCACHE = process.env.GOCACHE ?? join(tmpdir(), 'verbport-third-party', 'go-cache');
      const env = { ...process.env, CGO_ENABLED: '0', GO111MODULE: 'off', GOPATH: DEBIAN_GO, GOCACHE };
      execFileSync('go', ['build', '-o', 'shop'], { cwd: join(FOLDER, 'cobra'), env, stdio: 'pipe' });
      return [join(FOLDER, 'cobra', 'shop')];
    },
  },
];

/** What the handler received for each call, or `null` where no handler ran. One process parses them all. */
export function deliver([command, ...args], calls) {
  const file = join(scratchFolder(), 'calls.json');
  writeFileSync(file, JSON.stringify(calls));
  const env = { ...process.env, SHOP_CALLS: file };
  const printed = execFileSync(command, args, {
    cwd: FOLDER,
    env,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 2 ** 26,
  });
  return JSON.parse(printed.trimEnd().split('\n').at(-1)).map((received) => (received?.verb ? received : null));
}
