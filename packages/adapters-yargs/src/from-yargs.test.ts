import { join } from 'node:path';
import { buildArgv, type Catalog, toJsonSchema } from '@verbport/schema-core';
import { scratchFolder } from '@verbport/test-kit';
import { describe, expect, test, vi } from 'vitest';
import { fromYargs } from './from-yargs.js';
import { createParser, type Parser, VERSIONS, type Version } from './testing/versions.js';

const act = () => 'done';
const tick = () => new Promise((resolve) => setTimeout(resolve, 1));
const paths = ({ verbs }: Catalog) => verbs.map(({ path }) => path.join(' '));
const verbAt = ({ verbs }: Catalog, key: string) =>
  verbs.find(({ path }) => path.join(' ') === key) ?? expect.fail(key);
const names = (catalog: Catalog, key: string) => verbAt(catalog, key).parameters.map(({ name }) => name);

function createShop(version: Version, handler: (argv: object) => unknown = act): Parser {
  const orders = (order: Parser) =>
    order
      .option('region', { type: 'string', describe: 'Where' })
      .option('draft', { type: 'boolean', global: false })
      .command(['list', 'ls'], 'List orders\nat length', { limit: { type: 'number', default: 20 } }, handler)
      .command(
        'add <item> [notes..]',
        'Add an order',
        (add: Parser) => add.version(false).option('version', { type: 'string' }),
        handler,
      )
      .demandCommand();
  return createParser(version)
    .option('v', { alias: 'verbose', type: 'count' })
    .option('debug', { type: 'boolean', hidden: true })
    .command('order', 'Manage orders', orders)
    .command('version', 'Print the schema version', {}, handler)
    .command('secret', false, {}, handler)
    .completion('complete', 'Set up the shell')
    .help('usage', 'Explain')
    .alias('usage', 'h')
    .version('1.2.3')
    .showHidden();
}

describe.each(VERSIONS)('yargs %s', (version) => {
  test('each command that does work is a verb, and what is hidden or built in is left out', async () => {
    const catalog = await fromYargs(createShop(version));
    expect(catalog).toMatchObject({ version: 1, name: 'shop', gaps: [] });
    expect(paths(catalog)).toEqual(['order list', 'order add', 'version']);
    expect(verbAt(catalog, 'order list')).toMatchObject({ aliases: ['ls'], summary: 'List orders' });
    expect(names(catalog, 'order list')).toEqual(['limit', 'verbose', 'region']);
    expect(names(catalog, 'order add')).toEqual(['item', 'notes', 'version', 'verbose', 'region']);
    expect(names(catalog, 'version')).toEqual(['verbose']);
    expect(JSON.parse(JSON.stringify(catalog))).toStrictEqual(catalog);
  });

  test('declarations become types, lists, choices, defaults and required names', async () => {
    const options = {
      'dry-run': { type: 'boolean', alias: 'n', describe: 'Change  nothing' },
      tag: { type: 'string', array: true },
      point: { type: 'number', nargs: 2 },
      size: { choices: ['s', 'm'], demandOption: true },
      port: { default: 8080, demandOption: true },
      stamp: { type: 'number', default: false },
      token: { type: 'string', hidden: true, demandOption: true },
      loose: {},
    };
    const catalog = await fromYargs(createParser(version).options(options));
    expect(toJsonSchema(verbAt(catalog, ''))).toEqual({
      type: 'object',
      properties: {
        dry_run: { type: 'boolean', description: 'Change nothing' },
        tag: { type: 'array', items: { type: 'string' } },
        point: { type: 'array', items: { type: 'number' }, minItems: 2, maxItems: 2 },
        size: { type: 'string', enum: ['s', 'm'] },
        port: { type: 'number', default: 8080 },
        stamp: { type: 'number' },
        token: { type: 'string' },
        loose: { type: ['string', 'boolean'] },
      },
      required: ['size', 'token'],
      additionalProperties: false,
    });
    expect(verbAt(catalog, '').parameters[0]).toMatchObject({ offFlag: '--no-dry-run', flagAliases: ['-n'] });
  });

  test('no default is shown that came from the environment, a configuration or this machine', async () => {
    const parser = createParser(version)
      .option('owner', { default: 'acme-corp' })
      .option('folder', { default: process.cwd() })
      .option('now', { default: () => 'computed' })
      .option('team', { default: 'red' })
      .option('mode', { default: 'fast' })
      .config({ team: 'blue' });
    const { parameters } = verbAt(await fromYargs(parser, { env: { OWNER: 'acme-corp' } }), '');
    expect(parameters.filter((parameter) => 'default' in parameter).map(({ name }) => name)).toEqual(['mode']);
  });

  test("an unnamed default command takes its parent's path, and a named one only its name", async () => {
    const db = (parser: Parser) =>
      parser.command('$0 [table]', 'Show a table', {}, act).command('drop', 'Drop', {}, act);
    const parser = createParser(version).command(['serve', '$0'], 'Serve', {}, act).command(['db', 'd'], 'Data', db);
    const catalog = await fromYargs(parser);
    expect(paths(catalog)).toEqual(['serve', 'db', 'db drop']);
    expect(verbAt(catalog, 'db')).toMatchObject({ aliases: ['d'], summary: 'Show a table' });
  });

  test('a named default command that takes positionals is also the root', async () => {
    const build = (handler = act) => createParser(version).command(['$0 [spec..]', 'inspect'], 'Run', {}, handler);
    const catalog = await fromYargs(build());
    expect(catalog.verbs).toMatchObject([{ path: [], twinOf: ['inspect'] }, { path: ['inspect'] }]);
    const [handler, built] = [vi.fn(), buildArgv(verbAt(catalog, ''), { spec: ['a.js', 'b.js'] })];
    await build(handler).parse(built.ok && built.argv);
    expect(handler.mock.calls).toMatchObject([[{ spec: ['a.js', 'b.js'] }]]);
    expect(paths(await fromYargs(build(), { omit: ['inspect'] }))).not.toContain('inspect');
  });

  test('a hidden default command is a verb only where there is no other', async () => {
    const lone = () => createParser(version).command('$0 <file>', false, {}, act);
    expect(names(await fromYargs(lone()), '')).toEqual(['file']);
    expect(paths(await fromYargs(lone().command('list', 'List', {}, act)))).toEqual(['list']);
  });

  test('a group is a verb only if it has a handler and demands no subcommand', async () => {
    const child = (parser: Parser) => parser.command('x', 'Child', {}, act);
    const parser = createParser(version)
      .command('bare', '', child)
      .command('works', '', child, act)
      .command('demands', '', (inner: Parser) => child(inner).demandCommand(), act);
    expect(paths(await fromYargs(parser))).toEqual(['bare x', 'works', 'works x', 'demands x']);
  });

  test('undeclared positionals are offered only where the program shows that it reads them', async () => {
    const read = async (declare: (parser: Parser) => Parser) =>
      names(await fromYargs(declare(createParser(version))), '');
    expect(await read((parser) => parser.usage('$0 [options] -w [width]'))).toEqual([]);
    expect(await read((parser) => parser.usage('$0 [options] <file...>'))).toEqual(['args']);
    expect(await read((parser) => parser.usage('$0 [script]').command('report', ''))).toEqual(['args']);
    expect(await read((parser) => parser.demandCommand(1))).toEqual(['args']);
    expect(await read((parser) => parser.parserConfiguration({ 'populate--': true }))).toEqual(['passthrough']);
    expect(paths(await fromYargs(createParser(version).usage('$0 <cmd> [args]').command('a', '')))).toEqual(['a']);
  });

  test('commands are found in folders, at any depth', async () => {
    const folder = scratchFolder({
      'top/remote.js': `module.exports = { command: 'remote', desc: 'Remotes', builder: (y) => y.commandDir('../sub') };`,
      'sub/add.js': `module.exports = { command: 'add <url>', desc: 'Add', handler() { return 1; } };`,
    });
    const parser = createParser(version).commandDir(join(folder, 'top'));
    expect(paths(await fromYargs(parser))).toEqual(['remote add']);
    expect(paths(await fromYargs(parser))).toEqual(['remote add']);
  });

  test('a builder that throws, or nests without end, is a gap, and the rest is read', async () => {
    const again = (parser: Parser): Parser => parser.command('again', '', again);
    const broken = (parser: Parser) => parser.option('stray', {}) && expect.fail('no plugin');
    const parser = createParser(version).command('broken', '', broken).command('again', '', again).command('fine', '');
    const catalog = await fromYargs(parser);
    expect(catalog.gaps.map(({ path, reason }) => `${path[0]}: ${reason}`)).toEqual([
      expect.stringMatching(/^broken: .*no plugin/),
      expect.stringMatching(/^again: .*nested more than/),
    ]);
    expect(names(catalog, 'fine')).toEqual([]);
  });

  test('no handler, middleware, check or coercion runs, even when a builder parses, shows help and exits', async () => {
    const ran = vi.fn(() => true);
    const write = vi.spyOn(process.stdout, 'write');
    const builder = (parser: Parser) => {
      parser.option('early', { default: 'x', coerce: ran }).middleware(ran, true).check(ran);
      const { early } = Reflect.get(parser, 'argv');
      parser.parse(['run']);
      parser.showHelp();
      process.stdout.write('noise');
      process.exit(1);
      parser.option(`late-${early}`, {});
    };
    const parser = createParser(version).option('root', { default: 1, coerce: ran }).middleware(ran, true);
    const catalog = await fromYargs(parser.command('run', '', builder, ran));
    expect(names(catalog, 'run')).toEqual(['early', 'late_x', 'root']);
    expect(ran).not.toHaveBeenCalled();
    expect(write).not.toHaveBeenCalled();
    write.mockRestore();
  });

  test('an instance behaves after a reading as it did before', async () => {
    const meddle = (parser: Parser) =>
      parser
        .strict()
        .help(false)
        .parserConfiguration({ 'boolean-negation': false })
        .middleware(() => expect.fail('leaked'))
        .option('leak', { default: 1 });
    const behaviour = async (isRead: boolean, args: string[]) => {
      const seen: unknown[] = [];
      const parser = createShop(version, (argv) => seen.push(argv)).command('meddle', '', meddle);
      if (isRead) await Promise.all([fromYargs(parser), fromYargs(parser)]);
      await parser.parse(args, (_error: unknown, _argv: unknown, output: string) => seen.push(output));
      return seen;
    };
    for (const line of [
      'order ls -vv --no-odd',
      'order add a b --version=2',
      '--version',
      '-h',
      'order ls -h',
      'complete',
    ]) {
      expect(await behaviour(true, line.split(' '))).toEqual(await behaviour(false, line.split(' ')));
    }
  });

  test.each([
    ['at once', async () => {}],
    ['after a wait', tick],
  ])('a handler that reads its own instance %s gets the whole tree', async (_when, wait) => {
    const create = (handler: () => unknown) => {
      const mcp = (parser: Parser) => parser.option('port', {}).option('verbose', { describe: 'Other' });
      return createShop(version).command('tools', '', (tools: Parser) => tools.command('mcp', '', mcp, handler));
    };
    const omit = ['tools'];
    const finished = vi.fn();
    const fromInside = await new Promise((resolve, reject) => {
      const parser: Parser = create(() => wait().then(() => fromYargs(parser, { omit }).then(resolve, reject)));
      parser.parse(['tools', 'mcp'], finished);
    });
    expect(fromInside).toEqual(await fromYargs(create(act), { omit }));
    await expect.poll(() => finished).toHaveBeenCalledOnce();
  });

  test('a program whose only command is omitted does its work at the root', async () => {
    const parser = createParser(version)
      .option('name', {})
      .command('mcp', 'Serve', () => expect.fail('built'));
    const catalog = await fromYargs(parser, { omit: ['mcp'], name: 'greet' });
    expect(catalog).toMatchObject({ name: 'greet', verbs: [{ path: [] }], gaps: [] });
  });
});

describe.each(VERSIONS.slice(1))('async builders in yargs %s', (version) => {
  const after = (wait: Promise<unknown>, name: string) => (parser: Parser) => wait.then(() => parser.option(name, {}));

  test('one that resolves is read, and one that rejects is a gap', async () => {
    const parser = createParser(version)
      .command('fails', '', () => Promise.reject(new Error('offline')))
      .command('slow', '', after(tick(), 'lazy'));
    const catalog = await fromYargs(parser);
    expect(names(catalog, 'slow')).toEqual(['lazy']);
    expect(catalog.gaps).toEqual([{ path: ['fails'], reason: expect.stringContaining('offline') }]);
  });

  test('one that is late is a gap, and declares nothing on the next command', async () => {
    let release = (_value: unknown): void => {};
    const next = async (parser: Parser) => {
      release(undefined);
      return after(Promise.resolve().then(act).then(act), 'own')(parser);
    };
    const parser = createParser(version)
      .command('hangs', '', after(new Promise((resolve) => (release = resolve)), 'stray'))
      .command('next', '', next);
    const catalog = await fromYargs(parser, { timeoutSeconds: 2 });
    expect(catalog.gaps).toEqual([{ path: ['hangs'], reason: expect.stringContaining('still at work') }]);
    expect(names(catalog, 'next')).toEqual(['own']);
  });

  test('a parse may end while its handler is still reading', async () => {
    let endParse = (_value: unknown): void => {};
    let reading: Promise<Catalog> | undefined;
    const slow = (inner: Parser) => {
      endParse(undefined);
      return after(tick(), 'lazy')(inner);
    };
    const parser: Parser = createShop(version)
      .command('slow', '', slow)
      .command('mcp', '', {}, () => {
        reading = fromYargs(parser);
        return new Promise((resolve) => (endParse = resolve));
      });
    await parser.parse(['mcp']);
    expect(await reading).toEqual(await fromYargs(parser));
    expect(names(await fromYargs(parser), 'slow')).toEqual(['lazy', 'verbose']);
  });
});

describe('options', () => {
  test('an author declares effects, names, search words and secrets', async () => {
    const parameters = { '--region': { effect: 'destructive', secret: true } } as const;
    const verbs = { 'order list': { effect: 'read', aliases: ['all'], keywords: ['sales'], parameters } } as const;
    const verb = verbAt(await fromYargs(createShop('17'), { verbs }), 'order list');
    expect(verb).toMatchObject({ effect: 'read', aliases: ['ls', 'all'], keywords: ['sales'] });
    expect(verb.parameters.at(-1)).toMatchObject({ name: 'region', effect: 'destructive', secret: true });
  });

  test('a command is omitted by its name or an alias', async () => {
    expect(paths(await fromYargs(createShop('17'), { omit: ['order ls', 'version', 'secret'] }))).toEqual([
      'order add',
    ]);
  });

  test('a name that matches nothing is an error that gives the nearest', async () => {
    await expect(fromYargs(createShop('17'), { omit: ['order lst'] })).rejects.toThrow('Did you mean "list"?');
    await expect(fromYargs(createShop('17'), { verbs: { versoin: {} } })).rejects.toThrow('Did you mean "version"?');
  });

  test('what is not an instance, or has lost its commands, is an error that says what to do', async () => {
    await expect(fromYargs(createShop('17').parse(['version']))).rejects.toThrow('not what its parse() returns');
    const spent = createShop('16');
    Reflect.apply(Reflect.get(spent, '_parseArgs'), spent, [['version']]);
    await expect(fromYargs(spent)).rejects.toThrow('Call `.parse()` instead');
  });
});
