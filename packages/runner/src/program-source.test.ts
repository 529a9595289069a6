import { chmodSync, existsSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@verbport/test-kit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { programSource } from './program-source.js';
import { begin, FAMILY, isAlive, pidsIn, shellSource } from './testing/programs.js';

const sh = (script: string, stdin?: string) => begin(shellSource(), [script], stdin).done;

describe('outcomes', () => {
  test('a failure keeps both streams and the exit status', async () => {
    const expected = { status: 'failed', code: 'exit_code', exitCode: 3, stdout: 'half', stderr: 'why\n' };
    expect(await sh('printf half; echo why >&2; exit 3')).toMatchObject(expected);
  });

  test('a program that is killed names the signal', async () => {
    expect(await sh('kill -KILL $$')).toMatchObject({ status: 'failed', signal: 'SIGKILL' });
  });

  test('a declared exit status is a success, and 0 still is', async () => {
    const source = shellSource({ successExitCodes: [1] });
    const outcomes = await Promise.all([0, 1, 2].map((code) => begin(source, [`exit ${code}`]).done));
    expect(outcomes.map(({ status, exitCode }) => `${status} ${exitCode}`)).toEqual(['ok 0', 'ok 1', 'failed 2']);
  });

  test('a timeout is unknown', async () => {
    const { done } = begin(shellSource({ timeoutSeconds: 0.1 }), ['sleep 300']);
    expect(await done).toMatchObject({ status: 'unknown', code: 'timeout' });
  });

  test('a timeout too long for a timer does not fire at once', async () => {
    const { done } = begin(shellSource({ timeoutSeconds: 1e9 }), ['sleep 0.1']);
    expect((await done).status).toBe('ok');
  });

  test('a program that has gone, or lacks its interpreter, is refused with the cause', async () => {
    const folder = scratchFolder({ tool: '#!/no/such/interpreter\n' });
    chmodSync(join(folder, 'tool'), 0o755);
    const source = shellSource({ command: ['./tool'], cwd: folder });
    const refusal = (cause: string) => ({
      status: 'refused',
      code: 'spawn_failed',
      message: expect.stringContaining(cause),
    });
    expect(await begin(source, []).done).toMatchObject(refusal('interpreter'));
    rmSync(join(folder, 'tool'));
    expect(await begin(source, []).done).toMatchObject(refusal('the file is gone'));
  });

  test('a command line that the system cannot take is too large, whoever notices', async () => {
    const refusal = { status: 'refused', code: 'too_large' };
    expect(await begin(shellSource(), [':', 'x'.repeat(3e6)]).done).toMatchObject(refusal);
    expect(await begin(shellSource({ env: { BIG: 'x'.repeat(3e6) } }), [':']).done).toMatchObject(refusal);
  });

  test('a call with no argv gets it from its input, after the leading arguments', async () => {
    const verb = {
      path: ['add'],
      summary: '',
      parameters: [{ name: 'item', type: 'string', kind: 'positional' }],
    } as const;
    const source = programSource(
      { version: 1, name: 'shop', verbs: [verb], gaps: [] },
      { command: ['echo'], leadingArgs: ['lead'] },
    );
    let printed = '';
    const context = {
      signal: new AbortController().signal,
      progress() {},
      write: (_: string, chunk: unknown) => {
        printed += chunk;
      },
    };
    await source.execute({ verb, input: { item: '$(date); *' } }, context);
    expect(printed).toBe('lead add $(date); *\n');
  });
});

describe('streams', () => {
  test('a prompt sees the end of input, and there is no terminal', async () => {
    const { stdout } = await sh('printf "Continue? "; read answer || echo eof; (: </dev/tty) 2>/dev/null || echo none');
    expect(stdout).toBe('Continue? eof\nnone\n');
  });

  test.each(['cat', 'cat /dev/stdin'])('stdin text reaches `%s` whole', async (script) => {
    const text = 'é😀\n'.repeat(3000);
    expect((await sh(`${script} | wc -c`, text)).stdout.trim()).toBe(String(Buffer.byteLength(text)));
  });

  test('a program may leave its input unread', async () => {
    expect((await sh('exit 0', 'x'.repeat(5e6))).status).toBe('ok');
  });

  test('a script can open /dev/stdout and /dev/stderr by name', async () => {
    const result = await sh('set -e; echo a; echo b > /dev/stdout; echo c > /dev/stderr');
    expect(result).toMatchObject({ status: 'ok', stdout: 'a\nb\n', stderr: 'c\n' });
  });

  test('calls that run together each get their own output, and leave no descriptors', async () => {
    const burst = () => Promise.all(Array.from({ length: 24 }, async (_, index) => (await sh(`echo ${index}`)).stdout));
    await burst();
    const before = readdirSync('/dev/fd').length;
    for (let round = 0; round < 3; round++) expect((await burst()).map(Number)).toEqual([...Array(24).keys()]);
    await expect.poll(() => readdirSync('/dev/fd').length).toBeLessThanOrEqual(before);
  });
});

describe('ending', () => {
  test('cancelling ends descendants that left the group, lost their parent or ignore SIGTERM', async () => {
    const call = begin(shellSource({ command: [process.execPath, '-e'] }), [FAMILY]);
    await expect.poll(() => pidsIn(call.stdout())).toHaveLength(5);
    call.cancel();
    const { status, code, stdout } = await call.done;
    expect([status, code]).toEqual(['unknown', 'cancelled']);
    await expect.poll(() => pidsIn(stdout).filter(isAlive)).toEqual([]);
  });

  test('a cancelled program may clean up first, even a stopped one', async () => {
    const call = begin(shellSource(), [
      'trap "echo tidied; exit" TERM; echo ready; kill -STOP $$; while :; do sleep 0.05; done',
    ]);
    await expect.poll(call.stdout).toBe('ready\n');
    call.cancel();
    expect((await call.done).stdout).toBe('ready\ntidied\n');
  });

  test('cancelling one call leaves another alone', async () => {
    const [first, second] = [1, 2].map(() => begin(shellSource(), ['echo pid $$; exec sleep 300']));
    await expect.poll(() => pidsIn(`${first?.stdout()}${second?.stdout()}`)).toHaveLength(2);
    first?.cancel();
    await first?.done;
    expect(pidsIn(`${first?.stdout()}${second?.stdout()}`).map(isAlive)).toEqual([false, true]);
    second?.cancel();
    await second?.done;
  });

  test.each([
    ['a pipe', ['sh', '-c']],
    [
      'a socket',
      [process.execPath, '-e', 'child_process.spawnSync("sh", ["-c", process.argv[1]], { stdio: "inherit" })'],
    ],
  ])('a daemon that holds %s neither delays the answer nor dies at its next print', async (_, command) => {
    const cwd = scratchFolder();
    const daemon = '(until [ -e go ]; do sleep 0.05; done; seq 200000 && seq 9 >&2 && touch survived) & echo started';
    onTestFinished(() => writeFileSync(join(cwd, 'go'), ''));
    expect(await begin(shellSource({ command, cwd }), [daemon]).done).toMatchObject({
      status: 'ok',
      stdout: 'started\n',
    });
    const next = begin(shellSource({ cwd }), ['touch go; until [ -e survived ]; do sleep 0.05; done']);
    await expect.poll(() => existsSync(join(cwd, 'survived'))).toBe(true);
    expect(await next.done).toMatchObject({ stdout: '', stderr: '' });
  });
});

test('a call brings its own folder, variables, statuses and wrap', async () => {
  const home = realpathSync(scratchFolder({ 'shop.sh': 'pwd; echo $A $B; cat <&9; exit 3', 'sub/file': '' }));
  const source = shellSource({ command: ['sh', 'shop.sh'], cwd: home });
  const apply = (launch) => ({ ...launch, env: { ...launch.env, B: 'b' }, descriptors: { 9: Buffer.from('nine') } });
  const call = { cwd: `${home}/sub`, env: { A: 'a' }, successExitCodes: [3], wrap: { apply } };
  expect(await begin(source, [], undefined, call).done).toMatchObject({
    status: 'ok',
    stdout: `${home}/sub\na b\nnine`,
  });
});

test('a step that opens an editor takes the text as it stands', async () => {
  const source = shellSource({ cwd: scratchFolder({}), env: { GIT_CONFIG_GLOBAL: '/dev/null' }, inheritEnv: [] });
  const commit = 'git -c user.name=a -c user.email=a@example.com -c core.editor=false commit -q --allow-empty';
  const { stdout } = await begin(source, [`git init -q && ${commit} --edit -m kept && git log --format=%s`]).done;
  expect(stdout).toBe('kept\n');
});
