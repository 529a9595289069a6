import { createRequire } from 'node:module';
import { join } from 'node:path';
import { checkRoundTrip, type Delivery, type Subject } from '@verbport/round-trip';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { fromOclifManifest } from './from-oclif-manifest.js';
import { loadProgram } from './preload/program-config.js';
import { commandSource, RELEASES, type Release, writeProgram } from './testing/program.js';

const FLAGS = [
  "name: Flags.string({ char: 'n' })",
  "title: Flags.string({ required: true, aliases: ['label', 'l'] })",
  "size: Flags.string({ options: ['s', '-n', ''], default: 's' })",
  "count: Flags.integer({ char: 'x', default: 3 })",
  'tag: Flags.string({ multiple: true })',
  "id: Flags.string({ multiple: true, delimiter: ',', default: ['d'] })",
  "force: Flags.boolean({ char: 'a' })",
  'color: Flags.boolean({ allowNo: true, default: true })',
  'cache: Flags.boolean({ default: true })',
  "'no-git': Flags.boolean({ required: true })",
];

const ARGS = [
  '',
  'from: Args.string({ required: true })',
  "from: Args.string({ required: true }), to: Args.string({ default: 'd' })",
  'from: Args.string(), to: Args.integer()',
];

const declarations = fc.record({
  flags: fc.subarray(FLAGS, { maxLength: 4 }),
  args: fc.constantFrom(...ARGS),
  strict: fc.boolean(),
  topicSeparator: fc.constantFrom(' ', ':'),
});

type Declaration = typeof declarations extends fc.Arbitrary<infer Value> ? Value : never;

// oclif waits for stdin when an argument is absent, unless that is a terminal.
vi.spyOn(process, 'stdin', 'get').mockReturnValue({ isTTY: true } as never);

async function subjectOf(release: Release, { flags, args, strict, topicSeparator }: Declaration): Promise<Subject> {
  const giveBack = 'return { id: this.id, ...(await this.parse(module.exports)) }';
  const oclif = { topicSeparator, additionalHelpFlags: ['-h', 'help'] };
  const root = writeProgram(release, oclif, {
    'commands/db/copy/index.js': commandSource(`flags: { ${flags} }, args: { ${args} }, strict: ${strict}`, giveBack),
    'commands/db/copy/all.js': commandSource("aliases: ['db:copy:every'], strict: false", giveBack),
  });
  const program = (await loadProgram(root)) ?? expect.fail('not read');
  const verb = fromOclifManifest(program.manifest, program).verbs.find(({ path }) => path.at(-1)?.endsWith('copy'));
  const core = createRequire(join(root, 'package.json'))('@oclif/core');
  const config = await core.Config.load(root);
  async function deliver(argv: string[]): Promise<Delivery> {
    // `run` would load the configuration again for every call.
    const load = vi.spyOn(core.Config, 'load').mockResolvedValue(config);
    try {
      const parsed = await core.run(argv, config);
      const more = parsed.argv.slice(Object.keys(parsed.args).length);
      const values = { ...parsed.args, ...parsed.flags, no_git: parsed.flags['no-git'], args: more };
      return { path: topicSeparator === ' ' ? parsed.id.split(':') : [parsed.id], values };
    } catch (error) {
      return { error: String(error) };
    } finally {
      load.mockRestore();
    }
  }
  return { verb: verb ?? expect.fail('no verb'), deliver, words: ['all', 'every', '-lx', '--no-color', '--label'] };
}

test.each(RELEASES)('in oclif %s a value reaches the command exactly, or is refused', async (release) => {
  const read = (declaration: Declaration) => subjectOf(release, declaration);
  const tally = await checkRoundTrip({
    declarations,
    read,
    runs: 40,
    inputs: 25,
    maxRefused: 0.35,
  });
  expect(tally.delivered).toBeGreaterThan(600);
});
