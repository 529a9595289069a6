import fc from 'fast-check';
import type { Declaration } from './subject.js';

const OPTIONS: Readonly<Record<string, readonly object[]>> = {
  text: [{ type: 'string' }, { type: 'string', requiresArg: true }, { type: 'string', default: 'd', alias: 't' }],
  m: [{ type: 'string' }, { type: 'number' }, { type: 'boolean' }, { type: 'string', nargs: 1 }],
  loose: [{}, { default: false }, { default: true }, { default: 'd' }, { default: 7 }, { requiresArg: true }],
  'dry-run': [{ type: 'boolean' }, { type: 'boolean', default: true }, { type: 'boolean', nargs: 0, default: true }],
  'no-git': [{ type: 'boolean' }, { type: 'string' }],
  maxSize: [{ type: 'number' }, { type: 'number', demandOption: true }, { type: 'number', requiresArg: true }],
  tags: [
    { type: 'string', array: true },
    { type: 'string', array: true, nargs: 1 },
    { type: 'string', array: true, requiresArg: true, default: ['d'] },
    { type: 'number', array: true },
    { type: 'boolean', array: true },
    { array: true },
  ],
  pair: [
    { type: 'string', nargs: 2 },
    { type: 'number', nargs: 2 },
    { type: 'string', array: true, nargs: 2 },
    { nargs: 3 },
  ],
  loud: [{ type: 'count' }, { type: 'count', default: 2 }],
  size: [
    { choices: ['s', '1.10', '2', '-x'] },
    { type: 'number', choices: [2, 1] },
    { type: 'string', choices: ['s', '1.10', ''] },
  ],
  env: [{ default: { plum: 'd' } }],
};

const SETTINGS = {
  'boolean-negation': false,
  'camel-case-expansion': false,
  'dot-notation': false,
  'duplicate-arguments-array': false,
  'flatten-duplicate-arrays': false,
  'greedy-arrays': false,
  'nargs-eats-options': true,
  'negation-prefix': 'without-',
  'parse-numbers': false,
  'parse-positional-numbers': true,
  'populate--': true,
  'short-option-groups': false,
  'unknown-options-as-args': true,
};

const SIGNATURES = [
  '',
  '<a>',
  '[a]',
  '<a> <b>',
  '<a> [b]',
  '[a] [b]',
  '<a..>',
  '[a..]',
  '<a> [b..]',
  '[a] [b..]',
  '[a|c]',
];

const positional = fc.constantFrom({ type: 'string' }, { type: 'string' }, { type: 'number' }, { type: 'boolean' }, {});

function someOptions(names: readonly string[], maxLength: number): fc.Arbitrary<Record<string, object>> {
  return fc
    .subarray([...names], { maxLength })
    .chain((chosen) =>
      fc.record(Object.fromEntries(chosen.map((name) => [name, fc.constantFrom(...(OPTIONS[name] ?? []))]))),
    );
}

/** Programs that differ in where the command is, what it declares and how its parser is set. */
export const declarations: fc.Arbitrary<Declaration> = fc
  .record({
    place: fc.constantFrom('command', 'nested', 'default', 'nested default', 'root'),
    signature: fc.constantFrom(...SIGNATURES),
    positionals: fc.record({ a: positional, b: positional }, { requiredKeys: [] }),
    options: someOptions(Object.keys(OPTIONS).slice(2), 3),
    rootOptions: someOptions(Object.keys(OPTIONS).slice(0, 2), 1),
    settings: fc.subarray(Object.entries(SETTINGS), { maxLength: 2 }).map(Object.fromEntries),
    hasOwnSettings: fc.boolean(),
    hasChild: fc.boolean(),
    isStrict: fc.boolean(),
    usage: fc.constantFrom(undefined, '$0 [file...]'),
  })
  // Nobody can give two values to a list that is not greedy.
  .filter(({ settings, options }) => !('greedy-arrays' in settings && 'array' in (options.pair ?? {})))
  .map((declaration) => {
    const signature = declaration.place === 'root' ? '' : declaration.signature;
    const positionals = Object.entries(declaration.positionals).filter(([name]) => signature.includes(name));
    return { ...declaration, signature, positionals: Object.fromEntries(positionals) };
  });
