import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { numberedLines, OK, play, printing, testJobs } from '../../testing/jobs.js';

const FAILED = { status: 'failed', code: 'exit_code', exitCode: 3, message: 'Failed with exit status 3.' } as const;
const json = (text: string) => printing(text, testJobs(), { output: 'json' });

describe('text', () => {
  test.each(['a\n', 'no newline', ' \n\n', 'x'.repeat(24_000)])(
    'a short success is exactly its output (%#)',
    async (text) => {
      expect(await printing(text).finish()).toEqual({ status: 'ok', exitCode: 0, text });
    },
  );

  test('silence is said, with a status other than 0', async () => {
    expect((await play().finish()).text).toBe('(no output)');
    expect((await play().finish({ status: 'ok', exitCode: 1 })).text).toBe('(no output; exit status 1)');
  });

  test('stderr follows under a label, and a failure leads with its status', async () => {
    const texts = [OK, FAILED].map(async (outcome) => {
      const { write, finish } = play();
      write('stderr', 'why\n');
      write('stdout', 'out');
      return (await finish(outcome)).text;
    });
    expect(await Promise.all(texts)).toEqual([
      'out\n[stderr]\nwhy\n',
      `${FAILED.message}\n[stdout]\nout\n[stderr]\nwhy\n`,
    ]);
  });

  test('merged streams are in the order of their lines, with no labels, unless they are JSON or too long', async () => {
    const textOf = async (outcome, request = {}, last = 'c\n') => {
      const { write, finish } = printing('1\n', testJobs(), { mergesStreams: true, ...request });
      write('stderr', 'b\n');
      write('stdout', last);
      return (await finish(outcome)).text;
    };
    expect([await textOf(OK), await textOf(FAILED)]).toEqual(['1\nb\nc\n', `${FAILED.message}\n1\nb\nc\n`]);
    expect(await textOf(OK, { output: 'json' }, '2\n')).toBe('1\n2\n[stderr]\nb\n');
    expect(await textOf(OK, {}, numberedLines(20_000))).toMatch(/\[stderr\]\nb\n$/);
  });

  test('a long output is its head and tail, and the marker accounts for every byte between', async () => {
    const whole = numberedLines(20_000);
    const { job, write, finish } = play();
    write('stderr', 'the reason\n');
    write('stdout', whole);
    const report = await finish();
    const [, head = '', omitted, offset, tail = ''] =
      /^(.*)\[… (\d+) bytes.*"offset":(\d+).*…\]\n(.*)\[stderr\]\nthe reason\n$/s.exec(report.text) ?? [];
    expect([report.job, whole.startsWith(head), whole.endsWith(tail)]).toEqual([job.id, true, true]);
    expect(Buffer.byteLength(head + tail) + Number(omitted)).toBe(Buffer.byteLength(whole));
    expect((await job.read({ offset: Number(offset) })).text.slice(0, 50)).toBe(
      whole.slice(head.length, head.length + 50),
    );
  });

  test('no report passes 24,000 characters or splits a character', async () => {
    const size = fc.oneof(fc.nat(50), fc.integer({ min: 3900, max: 12_100 }), fc.constant(60_000));
    const unit = fc.constantFrom('😀', 'a\n', 'ab');
    const property = fc.asyncProperty(size, size, size, unit, fc.boolean(), async (out, err, last, piece, fails) => {
      const { job, write, finish } = play(
        testJobs({ jobTool: 'a_long_prefix_for_the_tool_job', maxOutputBytes: 150_000 }),
      );
      const print = () => [write('stdout', piece.repeat(out)), write('stderr', `x${piece.repeat(err)}`)];
      print();
      const reports = [await job.wait({ seconds: 0 }), await job.read({})];
      print();
      reports.push(
        await finish(
          fails ? { ...FAILED, message: piece.repeat(last) } : { status: 'ok', value: { a: piece.repeat(last) } },
        ),
      );
      reports.push(await job.wait({ seconds: 0, fields: ['a', 'b'] }), await job.read({ fields: ['a'] }));
      reports.push(await job.read({ grep: piece.trim(), offset: 3 }));
      for (const { text } of reports)
        expect([text.length <= 24_000, Buffer.from(text).toString() === text]).toEqual([true, true]);
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

describe('long output', () => {
  test('long lines are clipped before any line is left out', async () => {
    const { job, finish } = printing(`${'é'.repeat(60_000)}\nshort\n${'b'.repeat(60_000)}end\n`);
    const { text } = await finish();
    const [, lost, offset] =
      /^é{9000,}\[…[^\n]*\]\nshort\nb{9000,}\[… (\d+) more bytes, from offset (\d+)\]\n/.exec(text) ?? [];
    expect(Number(offset) + Number(lost)).toBe(120_007 + 60_003);
    expect((await job.read({ offset: -5 })).text).toContain('bend');
  });

  test('a long first line leaves room for the lines after it', async () => {
    const lines = numberedLines(20_000);
    const { job, finish } = printing(`${'a'.repeat(60_000)}\n${lines}`);
    const [, last, offset] = /line (\d+) é😀\n\[… .*"offset":(\d+)/.exec((await finish()).text) ?? [];
    expect((await job.read({ offset: Number(offset) })).text).toMatch(new RegExp(`^line ${Number(last) + 1} `));
  });

  test('a noisy log is short, and keeps its errors and odd lines', async () => {
    const noise = (from: number) =>
      Array.from({ length: 3000 }, (_, n) => `   Compiling error-chain${from + n} v1.${n}\n`).join('');
    const error = 'src/a.c:3:1: error: expected a name\n    3 | int ;\n      |     ^\n';
    const { text } = await printing(
      `${noise(0)}${error}${noise(3000)}Segmentation fault\n${noise(6000)}done\n`,
    ).finish();
    expect(text).toContain(`stand out:]\n${error}Segmentation fault\n[…]\n`);
    expect([text.endsWith('done\n'), text.length < 4000]).toEqual([true, true]);
  });

  test('a long failure whose lines all differ takes half of a report, and keeps its error', async () => {
    const word = (n: number) => n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(Number(digit)));
    const noise = Array.from({ length: 1500 }, (_, n) => `${word(n + 1000)}/main.go\n`).join('');
    const { text } = await printing(`${noise}a.go:3: error: no such name\n${noise}`).finish(FAILED);
    expect([text.length <= 12_000, text.includes('a.go:3: error: no such name')]).toEqual([true, true]);
  });

  test('a job with a limit in bytes keeps every report within it', async () => {
    const { job, finish } = printing('世界\n界\n'.repeat(2000), testJobs(), { maxReportBytes: 2500 });
    const reports = [await finish(), await job.read({}), await job.read({ grep: '界' })];
    for (const { text } of reports) expect(Buffer.byteLength(text)).toBeLessThanOrEqual(2500);
  });
});

describe('bytes', () => {
  const SHIFT_JIS = Buffer.from('93fa967b0a', 'hex');
  const PNG = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\0IEND\xaeB`\x82', 'latin1');
  const JPEG = Buffer.from('ffd8ffe00000ffd9', 'hex');
  function reportOn(bytes: Buffer, encoding?: string) {
    const { write, finish } = play();
    for (const chunk of [bytes.subarray(0, 7), bytes.subarray(7)]) write('stdout', chunk, encoding);
    return finish();
  }

  test('a declared encoding is used, and replaced bytes come with a note that names the key', async () => {
    expect((await reportOn(SHIFT_JIS, 'shift_jis')).text).toBe('日本\n');
    expect((await reportOn(SHIFT_JIS)).text).toMatch(/not valid utf-8.*"encoding"/);
    expect((await reportOn(Buffer.from('\ufffd\n'))).text).toBe('\ufffd\n');
  });

  test('a whole PNG or JPEG is an image, and one that is cut short or too large is described', async () => {
    expect((await reportOn(PNG)).images).toEqual([{ mimeType: 'image/png', data: PNG.toString('base64') }]);
    expect((await reportOn(JPEG, 'shift_jis')).images?.[0]?.mimeType).toBe('image/jpeg');
    for (const bytes of [PNG.subarray(0, 12), Buffer.concat([PNG, Buffer.alloc(2 ** 21), PNG])]) {
      const { images, text } = await reportOn(bytes);
      expect([images, text]).toEqual([undefined, expect.stringContaining('up to 2 MiB')]);
    }
  });
});

describe('JSON', () => {
  test.each([
    ['0.12345678901234567890', false],
    ['1e-400', false],
    ['-9007199254740993', false],
    ['[1.50, 1e3, -0.1, 0, 1E-7, "0.12345678901234567890"]', true],
  ])('%s is structure only if no digit is lost', async (text, isExact) => {
    expect('value' in (await json(text).finish())).toBe(isExact);
  });

  test('what is printed beside a value comes with it', async () => {
    const { write, finish } = json('{}');
    write('stderr', 'careful\n');
    expect(await finish()).toMatchObject({ value: {}, beside: '[stderr]\ncareful\n' });
  });

  const records = Array.from({ length: 5000 }, (_, id) => ({ id, owner: { name: `n${id}` }, notes: 'é'.repeat(50) }));
  const large = JSON.stringify({ items: records, total: 5000 }, null, 2);

  test('declared JSON also gives a value, and undeclared JSON does not', async () => {
    expect(await json('{"a": 1}\n').finish()).toMatchObject({ text: '{"a": 1}\n', value: { a: 1 } });
    expect((await json('{"a":1}\n{"a":2}\n').finish()).value).toEqual([{ a: 1 }, { a: 2 }]);
    expect(await printing('{"a": 1}').finish()).not.toHaveProperty('value');
  });

  test('a number that parsing would change stays in the text alone', async () => {
    expect(await json('[9007199254740993]').finish()).toEqual({
      status: 'ok',
      exitCode: 0,
      text: '[9007199254740993]',
    });
  });

  test('output that is not JSON is still shown, with a note', async () => {
    expect((await json('hello\n').finish()).text).toMatch(/^hello\n\[.*declared to be JSON, but is not/);
    expect((await printing('hello\n').finish(OK, ['a'])).text).toMatch(/^hello\n\[.*not JSON.*"hello"/);
  });

  test('a large result lists its fields, and a later read selects from all of it', async () => {
    const { job, finish } = json(large);
    expect((await finish()).text).toContain('It has items, items.id, items.owner, items.notes, items.owner.name.');
    expect((await job.read({ fields: ['total', 'items.4999.id'] })).value).toEqual({
      items: [{ id: 4999 }],
      total: 5000,
    });
    expect((await job.read({ fields: ['items.id', 'items.owner'], grep: 'n4321' })).text).toContain('{"id":4321,');
  });

  test('stderr between the pieces of the JSON does not spoil it', async () => {
    const { write, finish } = json('{\n"a":\n');
    write('stderr', 'warning\n');
    write('stdout', '1, "b": 2}\n');
    expect(await finish(OK, ['a'])).toMatchObject({ text: '{"a":1}\n[stderr]\nwarning\n', value: { a: 1 } });
  });

  test('fields that were given to the first wait hold for the last', async () => {
    const { job, finish } = json('{"a":1,"b":2}\n');
    await job.wait({ seconds: 0, fields: ['b'] });
    expect((await finish()).value).toEqual({ b: 2 });
  });

  test('a missing field is named with the nearest, and can be put right without running the call again', async () => {
    const { job, finish } = json(large);
    expect(await finish(OK, ['totl'])).toMatchObject({
      status: 'ok',
      job: job.id,
      text: expect.stringContaining('did you mean "total"'),
    });
    expect(await job.read({ fields: ['nope'] })).toMatchObject({ status: 'refused', code: 'invalid_arguments' });
    expect((await job.read({ fields: ['total'] })).text).toBe('{"total":5000}');
  });

  test('a returned value leads the text, and is selected from like output', async () => {
    const value = { id: 7, name: 'a' };
    expect(await printing('log\n').finish({ status: 'ok', value })).toMatchObject({
      text: '{"id":7,"name":"a"}\n[stdout]\nlog\n',
      value,
    });
    expect((await play().finish({ status: 'ok', value: 'a\r\nb' })).text).toBe('a\r\nb');
    expect((await play().finish({ status: 'ok', value: { items: records, total: 1 } }, ['total'])).value).toEqual({
      total: 1,
    });
    expect(await play().finish({ status: 'ok', value: records })).not.toHaveProperty('value');
  });
});
