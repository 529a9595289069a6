import { assertCoverage, type Catalog, toJsonSchema, type Verb } from '@verbport/schema-core';
import { Argument, Command, Option } from 'commander';
import { describe, expect, test, vi } from 'vitest';
import { fromCommander } from './from-commander.js';
import { VERSIONS, versionsFrom } from './testing/versions.js';

const ids = (catalog: Catalog): string[] => catalog.verbs.map(({ path }) => path.join(' '));
const names = (verb?: Verb): string[] | undefined => verb?.parameters.map(({ name }) => name);
const idle = (): void => {};

describe.each(VERSIONS)('commander $name', ({ Command }) => {
  test("a verb has its path, alias, one line of help, and its own parameters before its parent's", () => {
    const program = new Command('shop').version('1.0.0').option('--json', 'As JSON');
    program
      .command('add <item> [notes...]')
      .alias('a')
      .description('Add an item\n\nAt length')
      .option('-n, --count <n>', 'How\n  many', '1')
      .option('--no-wrap', 'Skip the paper')
      .action(idle);
    const [verb] = fromCommander(program).verbs;
    expect(verb).toMatchObject({ path: ['add'], aliases: ['a'], summary: 'Add an item' });
    expect(toJsonSchema(verb as Verb)).toMatchObject({
      properties: {
        item: { type: 'string' },
        notes: { type: 'array' },
        count: { type: 'string', default: '1', description: 'How many' },
        wrap: { type: 'boolean', default: true, description: 'If false: Skip the paper' },
      },
      required: ['item'],
    });
    expect(names(verb)).toEqual(['item', 'notes', 'count', 'wrap', 'json']);
    expect(verb?.parameters.filter(({ inherited }) => inherited)).toMatchObject([{ name: 'json' }]);
  });

  test('hidden commands and a bare catch-all are left out, and a version command that the program wrote stays', () => {
    const program = new Command('shop').version('1.0.0', '-v, --show-version');
    program.command('version').action(idle);
    program.command('debug', { noHelp: true }).action(idle);
    program.command('*').action(idle);
    expect(fromCommander(program).verbs).toMatchObject([{ path: ['version'], parameters: [] }]);
  });

  test('a program with no commands is one verb, with the operands that only its usage names', () => {
    const program = new Command('shop').usage('[options] <from> [files ...]').option('--all');
    program.allowExcessArguments?.();
    const { verbs } = fromCommander(program);
    expect(verbs).toMatchObject([
      { path: [], parameters: [{ name: 'from' }, { name: 'files', multiple: true }, { name: 'all' }] },
    ]);
  });

  test('a separate executable keeps its declared arguments, and takes all else in one list', () => {
    const program = new Command('shop').command('sync [remote]', 'Sync it');
    expect(fromCommander(program).verbs.map(names)).toEqual([['remote', 'more_args']]);
  });
});

test.each(versionsFrom(5))('on commander $name a group is a verb only if it has a handler', ({ Command }) => {
  const program = new Command('shop');
  program.command('order').alias('o').command('list').alias('ls').action(idle);
  program.command('stock').action(idle).command('count').action(idle);
  const catalog = fromCommander(program);
  expect(ids(catalog)).toEqual(['order list', 'stock', 'stock count']);
  expect(catalog.verbs[0]?.aliases).toEqual(['ls', 'o list', 'o ls']);
});

test("a hidden default command is its parent's verb, and a visible one keeps its own name", () => {
  const program = new Command('shop');
  program.command('main [file]', { isDefault: true, hidden: true }).action(idle);
  program.command('order').command('list', { isDefault: true }).action(idle);
  const catalog = fromCommander(program);
  expect(ids(catalog)).toEqual(['', 'order list']);
  expect(catalog.verbs[0]?.argv?.[0]).toBe('main');
});

test('an empty command that only heads a group of names is left out', () => {
  const program = new Command('shop');
  program.command('db').description('Database commands');
  program.command('db:migrate').action(idle);
  expect(ids(fromCommander(program))).toEqual(['db:migrate']);
});

test('choices and mandatory options are kept, and hidden options are not', () => {
  const program = new Command('shop')
    .addArgument(new Argument('<size>').choices(['s', 'l']))
    .requiredOption('--shelf <s>')
    .requiredOption('--aisle <a>', '', 'front')
    .addOption(new Option('--till <t>').env('TILL').makeOptionMandatory())
    .addOption(new Option('--trace').hideHelp());
  const schema = toJsonSchema(fromCommander(program).verbs[0] as Verb);
  expect(Object.keys(schema.properties)).toEqual(['size', 'shelf', 'aisle', 'till']);
  expect(schema).toMatchObject({ properties: { size: { enum: ['s', 'l'] } }, required: ['size', 'shelf'] });
});

test('reading runs no handler, hook or value parser', () => {
  const code = vi.fn();
  const program = new Command('shop').hook('preSubcommand', code).hook('preAction', code);
  program.command('add').argument('<n>', '', code).option('--at <n>', '', code).action(code);
  expect(ids(fromCommander(program))).toEqual(['add']);
  expect(code).not.toHaveBeenCalled();
});

test('a subtree that throws is a gap that names it, and the rest is read', () => {
  const program = new Command('shop');
  Object.defineProperty(program.command('order').command('export'), 'options', {
    get() {
      throw new Error('plugin is missing');
    },
  });
  program.command('open').action(idle);
  const catalog = fromCommander(program);
  expect(ids(catalog)).toEqual(['open']);
  expect(() => assertCoverage(catalog)).toThrow('shop order export: plugin is missing');
});

describe("the author's options", () => {
  const program = new Command('shop');
  program.command('mcp').command('serve').action(idle);
  program.command('pay [order]').alias('p').option('--card <n>', '', '4242').option('--refund').action(idle);

  test('omit leaves out a command with all below it, and name names the source', () => {
    const catalog = fromCommander(program, { name: 'till', omit: ['mcp'] });
    expect([catalog.name, ...ids(catalog)]).toEqual(['till', 'pay']);
  });

  test('declarations add effects, names and secrets, and a secret shows no default', () => {
    const parameters = { '--refund': { effect: 'destructive' }, card: { secret: true } } as const;
    const pay = { effect: 'write', aliases: ['settle'], keywords: ['checkout'], parameters } as const;
    const verb = fromCommander(program, { verbs: { pay } }).verbs[1];
    expect(verb).toMatchObject({ effect: 'write', aliases: ['p', 'settle'], keywords: ['checkout'] });
    expect(verb?.parameters).toMatchObject([{ name: 'order' }, { secret: true }, { effect: 'destructive' }]);
    expect(JSON.stringify(verb)).not.toContain('4242');
  });

  test('a name that matches nothing throws, with the nearest one', () => {
    expect(() => fromCommander(program, { omit: ['mpc'] })).toThrow('Did you mean "mcp"?');
    expect(() => fromCommander(program, { verbs: { pey: {} } })).toThrow('Did you mean "pay"?');
    expect(() => fromCommander(program, { verbs: { pay: { parameters: { refnud: {} } } } })).toThrow('"refund"?');
  });

  test('a misspelt effect or key throws, since it would leave the verb unguarded', () => {
    const declaring = (pay) => () => fromCommander(program, { verbs: { pay } });
    expect(declaring({ effect: 'destuctive' })).toThrow('"pay" has the unknown effect "destuctive"');
    expect(declaring({ efect: 'destructive' })).toThrow('unknown key "efect"');
    expect(declaring({ parameters: { card: { secrett: true } } })).toThrow('"card" of "pay" has the unknown key');
  });

  test('something that is no commander program throws', () => {
    expect(() => fromCommander({ parse: idle })).toThrow('needs a commander Command');
  });
});
