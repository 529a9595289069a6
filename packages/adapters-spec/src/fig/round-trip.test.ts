import { checkRoundTrip, type Delivery } from '@verbport/round-trip';
import { Command } from 'commander';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromFigSpec } from './from-fig-spec.js';

// Each kind as a spec declares it, and as a real parser does.
const OPTIONS = {
  force: [{}, ''],
  out: [{ args: {} }, ' <value>'],
  joined: [{ args: {}, requiresSeparator: true }, ' <value>'],
  color: [{ args: { isOptional: true } }, ' [value]'],
  ids: [{ args: { isVariadic: true } }, ' <values...>'],
} as const;
const POSITIONALS = {
  first: [{}, '<first>'],
  second: [{ isOptional: true }, '[second]'],
  rest: [{ isOptional: true, isVariadic: true }, '[rest...]'],
} as const;

const declarations = fc.record({
  options: fc.shuffledSubarray(Object.entries(OPTIONS)),
  positionals: fc.subarray(Object.entries(POSITIONALS)),
  mustPrecede: fc.boolean(),
});

test('every value reaches a real parser exactly, or is refused', async () => {
  const tally = await checkRoundTrip({
    declarations,
    // The spec does not name its parser, so it refuses some values that this one would take.
    maxRefused: 0.5,
    maxNeedless: 0.2,
    read: async ({ options, positionals, mustPrecede }) => {
      const { verbs } = await fromFigSpec({
        name: 'shop',
        requiresSubcommand: false,
        parserDirectives: { optionsMustPrecedeArguments: mustPrecede },
        options: options.map(([name, [fields]]) => ({ name: `--${name}`, ...fields })),
        args: positionals.map(([name, [fields]]) => ({ name, ...fields })),
        subcommands: [{ name: 'drop' }],
      });

      function deliver(argv: string[]): Delivery {
        let delivery: Delivery = { error: 'No handler ran.' };
        const program = new Command()
          .exitOverride()
          .configureOutput({ writeErr() {}, writeOut() {} })
          .passThroughOptions(mustPrecede);
        for (const [name, [, syntax]] of options) program.option(`--${name}${syntax}`);
        for (const [, [, syntax]] of positionals) program.argument(syntax);
        program.command('drop');
        program.action(() => {
          const given = positionals.map(([name], index) => [name, program.processedArgs[index]]);
          delivery = { path: [], values: { ...program.opts(), ...Object.fromEntries(given) } };
        });
        try {
          program.parse(argv, { from: 'user' });
        } catch (error) {
          return { error: String(error) };
        }
        return delivery;
      }

      return { verb: verbs[0] ?? expect.unreachable(), deliver, words: ['drop'] };
    },
  });
  expect(tally.delivered).toBeGreaterThan(500);
});
