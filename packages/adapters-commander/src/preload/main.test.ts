import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from '@verbport/test-kit';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { call, probe, requireCommander } from '../testing/probe.js';
import { VERSIONS, type Version, versionsFrom } from '../testing/versions.js';

const [current, newest] = versionsFrom(14) as [Version, Version];
const HEAD = requireCommander(current.entry);
const SHOP = `
  const program = new Command('shop').version('1.0.0');
  program.command('add <item>')
    .option('--tag <t>', 'Tags', (tag, tags) => tags.concat(tag), [])
    .option('-l, --loud', 'Louder', (_, total) => total + 1, 0)
    .action((item, options) => console.log(JSON.stringify([item, options.tag, options.loud])));
  program.parse(process.argv);
`;

const probeScript = (source: string, env?: Record<string, string>) =>
  probe(scratchFolder({ 'shop.cjs': HEAD + source }), ['shop.cjs'], env);

test.each(VERSIONS)(
  'a program on commander $name is read in silence, with its collectors and counters',
  ({ entry }) => {
    const folder = scratchFolder({ 'shop.cjs': requireCommander(entry) + SHOP });
    const { catalog, stdout } = probe(folder, ['shop.cjs']);
    expect(stdout).toBe('');
    const input = { item: '-x', tag: ['a', 'b,c'], loud: 2 };
    expect(call(folder, ['shop.cjs'], catalog.verbs[0], input)).toEqual(['-x', ['a', 'b,c'], 2]);
  },
);

test.each(VERSIONS.filter(({ major }) => [2, 7, 15].includes(major)))(
  'a minified bundle of commander $name is read',
  ({ entry }) => {
    const folder = scratchFolder({ 'source.cjs': requireCommander(entry) + SHOP });
    const outfile = join(folder, 'shop.cjs');
    buildSync({ entryPoints: [join(folder, 'source.cjs')], outfile, bundle: true, minify: true, platform: 'node' });
    expect(probe(folder, ['shop.cjs']).catalog.verbs[0]?.parameters).toMatchObject([
      { name: 'item' },
      { name: 'tag', multiple: true },
      { name: 'loud', type: 'integer' },
    ]);
  },
);

test('an ES module that waits before it parses is read, with every file that it loaded', () => {
  const folder = scratchFolder({
    'add.mjs': `export default (program) => program.command('add').action(() => {});`,
    'shop.mjs': `import { program } from '${pathToFileURL(newest.entry)}';
      (await import('./add.mjs')).default(program);
      await program.parseAsync();`,
  });
  const { ids, captures } = probe(folder, ['shop.mjs']);
  expect(ids).toEqual(['add']);
  expect(captures[0]?.files).toEqual(expect.arrayContaining([join(folder, 'shop.mjs'), join(folder, 'add.mjs')]));
});

test('a subclass that registers its commands in its own parse is read', () => {
  const source = `class Shop extends Command { parse() { this.command('late').action(print); return super.parse(); } }
    new Shop().parse();`;
  expect(probeScript(source).ids).toEqual(['late']);
});

test('nothing after the parse runs in a program that has no handler', () => {
  const { ids, stdout } = probeScript(`new Command().helpOption(false).option('--help').parse(); print('working');`);
  expect({ ids, stdout }).toEqual({ ids: [''], stdout: '' });
});

test('a program that writes its help without parsing is read', () => {
  expect(probeScript(`const program = new Command(); program.command('add'); program.help();`).ids).toEqual(['add']);
});

test('a lenient first parse is let through to the real one', () => {
  const early = `new Command().helpOption(false).allowUnknownOption().allowExcessArguments().option('--config <c>').parse();`;
  expect(probeScript(early + SHOP).captures).toEqual([expect.not.objectContaining({ provisional: true })]);
  expect(probeScript(early + SHOP).ids).toEqual(['add']);
  expect(probeScript(early).captures).toMatchObject([{ provisional: true }]);
});

test('a program that declares its commands only inside its handler gives no catalog, and the handler does not run', () => {
  const source = `new Command().helpOption(false).option('--help').allowUnknownOption().action(print).parse();`;
  expect(probeScript(source)).toMatchObject({ captures: [], stdout: '' });
});

test('a command whose handler only prints the help is left out', () => {
  const source = `const program = new Command().action(() => program.help());
    program.command('db').action(function () { this.outputHelp(); });
    program.command('status').action(() => { if (!process.env.SHOP) program.help(); });
    program.parse();`;
  expect(probeScript(source).ids).toEqual(['status']);
});

test('no default from the environment or the folder is written down', () => {
  const source = `process.env.LATE = 'from-a-dotenv-file';
    new Command().option('--user <u>', '', process.env.WHO).option('--late <l>', '', process.env.LATE)
      .option('--in <d>', 'Instead of ' + process.cwd(), process.cwd()).parse();`;
  const { catalog } = probeScript(source, { WHO: 'ann' });
  expect(catalog.verbs[0]?.parameters.filter((parameter) => 'default' in parameter)).toEqual([]);
  expect(catalog.verbs[0]?.parameters[2]?.help).toBe('Instead of $PWD');
});

test('without VERBPORT_CAPTURE the preload does nothing', () => {
  expect(probeScript(SHOP, { VERBPORT_CAPTURE: '' }).stdout).toContain('Usage: shop');
});

const LAUNCHER = `${HEAD} new Command('with-env').passThroughOptions().option('--file <f>').argument('<command...>')
  .action(([first, ...rest]) => require('child_process').spawnSync(first, rest, { stdio: 'inherit' })).parse();`;

test('a launcher that is built on commander is not taken for the program', () => {
  const folder = scratchFolder({ 'with-env.cjs': LAUNCHER, 'shop.cjs': HEAD + SHOP, 'plain.cjs': '' });
  const launch = (script: string) => probe(folder, ['with-env.cjs', '--file', 'x', 'node', script]).captures;
  expect(launch('shop.cjs')).toMatchObject([{ catalog: { name: 'shop' } }]);
  expect(launch('plain.cjs')).toEqual([]);
});

test('a program that a loader runs in its own process is read', () => {
  const loader = `process.argv.splice(1, 1); require(require('path').resolve(process.argv[1]));`;
  const folder = scratchFolder({ 'loader.cjs': loader, 'shop.cjs': HEAD + SHOP });
  expect(probe(folder, ['loader.cjs', 'shop.cjs']).ids).toEqual(['add']);
});

test("a script that is an option's value does not make the program a launcher", () => {
  const folder = scratchFolder({ 'with-env.cjs': LAUNCHER, 'settings.js': '' });
  expect(probe(folder, ['with-env.cjs', '--file', 'settings.js']).catalog.name).toBe('with-env');
});

test('fixed words select a subtree, or fill positionals, and calls go on from there', () => {
  const source = `const program = new Command().option('--json');
    program.command('open').action(print);
    program.command('order').alias('o').command('move <from> <to>').action((from, to) => print(from, to, program.opts().json));
    program.parse();`;
  const folder = scratchFolder({ 'shop.cjs': HEAD + source });
  const group = ['shop.cjs', 'o'];
  const { ids, catalog } = probe(folder, group);
  expect(ids).toEqual(['move']);
  expect(call(folder, group, catalog.verbs[0], { from: 'a', to: 'b', json: true })).toEqual(['a', 'b', true]);
  const filled = [...group, 'move', 'front-shelf'];
  expect(call(folder, filled, probe(folder, filled).catalog.verbs[0], { to: '-b' })).toEqual([
    'front-shelf',
    '-b',
    null,
  ]);
});
