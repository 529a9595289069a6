import { buildArgv, toJsonSchema, type Verb } from '@verbport/schema-core';
import { expect, test } from 'vitest';
import { type FromOclifOptions, fromOclifManifest } from './from-oclif-manifest.js';

const read = (commands: object, options: Partial<FromOclifOptions> = {}) =>
  fromOclifManifest({ commands }, { name: 'shop', ...options }).verbs;
const readOne = (command: object, options?: Partial<FromOclifOptions>) => read({ run: command }, options)[0] as Verb;

test('flags and arguments become a schema, less what is hidden or built in', () => {
  const verb = readOne({
    description: 'Run <%= config.bin %> <%= command.id %>\nAt length.',
    args: { file: { required: true, description: 'Input' }, spare: { hidden: true } },
    flags: {
      'dry-run': { type: 'boolean', char: 'n', allowNo: true, summary: 'Change nothing', exclusive: ['tag'] },
      tag: { type: 'option', multiple: true, aliases: ['label'] },
      size: { type: 'option', options: ['s', 'm'], default: 's', required: true },
      limit: { type: 'option', default: 20 },
      debug: { type: 'boolean', hidden: true },
      help: { type: 'boolean', char: 'h' },
      version: { type: 'boolean', description: 'Show CLI version.' },
    },
  });
  expect(verb.summary).toBe('Run shop run');
  expect(toJsonSchema(verb)).toEqual({
    type: 'object',
    properties: {
      file: { type: 'string', description: 'Input' },
      dry_run: { type: 'boolean', description: 'Change nothing (Not with --tag)' },
      tag: { type: 'array', items: { type: 'string' } },
      size: { type: 'string', enum: ['s', 'm'], default: 's' },
      limit: { type: 'number', default: 20 },
    },
    required: ['file'],
    additionalProperties: false,
  });
  expect(verb.parameters[1]).toMatchObject({ offFlag: '--no-dry-run', flagAliases: ['-n'] });
});

test('a path and its aliases are spelt with the separator of the program', () => {
  const commands = { 'order:list': { aliases: ['order:ls', 'sales:all', 'ls'] } };
  expect(read(commands)).toMatchObject([{ path: ['order:list'], aliases: ['order:ls', 'sales:all', 'ls'] }]);
  expect(read(commands, { topicSeparator: ' ' })).toMatchObject([
    { path: ['order', 'list'], aliases: ['order ls', 'sales all'], keywords: ['ls'] },
  ]);
});

test("hidden commands and oclif's own are left out, and a version command of the program stays", () => {
  const own = { commands: { version: {}, secret: { hidden: true }, deploy: { summary: 'Own' } } };
  const plugin = { commands: { deploy: { summary: 'Plugin' }, help: { pluginName: '@oclif/plugin-help' }, extra: {} } };
  const { verbs } = fromOclifManifest([own, plugin], { name: 'shop' });
  expect(verbs.map(({ path, summary }) => `${path} ${summary}`.trim())).toEqual(['version', 'deploy Own', 'extra']);
});

test('an argument that names a deeper command, even a hidden one, goes behind --', () => {
  const [db] = read({ db: { args: { name: {} } }, 'db:drop': { hidden: true } }, { topicSeparator: ' ' });
  expect(buildArgv(db as Verb, { name: 'drop' })).toEqual({ ok: true, argv: ['db', '--', 'drop'] });
  expect(buildArgv(db as Verb, { name: 'main' })).toEqual({ ok: true, argv: ['db', 'main'] });
});

test('a dash is refused where -- would not end the flags', () => {
  expect(buildArgv(readOne({ '--': false, args: { file: {} } }), { file: '-x' }).ok).toBe(false);
});

test('a command that is not strict takes further arguments, and an old manifest lists its own', () => {
  const verb = readOne({ strict: false, args: [{ name: 'app' }] });
  expect(buildArgv(verb, { app: 'a', args: ['b', 'c'] })).toEqual({ ok: true, argv: ['run', 'a', 'b', 'c'] });
});

test('no default is shown that is private, computed for help, or a path of the machine that wrote the manifest', () => {
  const flags = {
    owner: { type: 'option', default: 'acme-corp' },
    folder: { type: 'option', default: '/home/builder/shop' },
    org: { type: 'option', default: 'your default org', hasDynamicHelp: true },
    zone: { type: 'option', default: 'eu', noCacheDefault: true },
  };
  expect(JSON.stringify(readOne({ flags }, { env: { OWNER: 'acme-corp' } }))).not.toContain('"default"');
});

test('an author declares effects', () => {
  expect(readOne({}, { verbs: { run: { effect: 'read' } } }).effect).toBe('read');
});

test('what is no manifest is an error that says why', () => {
  expect(() => fromOclifManifest({ name: 'shop' }, { name: 'shop' })).toThrow('it has no "commands" object');
  expect(() => readOne({ flags: { force: true } })).toThrow('"force" of the command "run" is not an object');
});
