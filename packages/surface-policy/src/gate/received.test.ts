import { describe, expect, it } from 'vitest';
import { act, flag, text } from '../testing/shop.js';

const actions = ({ call }, ...inputs) => inputs.map((input) => call(input).action);

describe.each([
  ['only an off flag', flag('prune', { offFlag: '--no-prune' })],
  ['a default', flag('prune', { flag: '--prune', offFlag: '--no-prune', default: true })],
])('a switch that is on by %s', (_, prune) => {
  const inputs = [{}, { prune: true }, { prune: false }];

  it('meets a rule on its name unless it is turned off', () => {
    const app = act([prune], { effects: { destructive: ['app act --prune'] } });
    expect(actions(app, ...inputs)).toEqual(['ask', 'ask', 'allow']);
    expect(app.view.effect).toBe('destructive');
  });

  it('must be turned off where it is denied', () => {
    const app = act([prune], { deny: ['app act --prune'] });
    expect(actions(app, ...inputs)).toEqual(['refuse', 'refuse', 'allow']);
    expect(app.view.verb.parameters).toMatchObject([{ choices: [false], required: true }]);
  });

  it('stays on where its off flag is denied', () => {
    const app = act([prune], { deny: ['app act --no-prune'], effects: { write: ['app act --prune'] } });
    expect(actions(app, {}, { prune: false })).toEqual(['allow', 'refuse']);
  });

  it('does not meet the guess', () => expect(actions(act([prune]), {}, { prune: false })).toEqual(['allow', 'allow']));
});

it('denies a verb whose denied switch cannot be turned off', () => {
  const app = act([flag('prune', { default: true })], { deny: ['app act --prune'] }, { argv: ['act'] });
  expect(app.view.standing.code).toBe('denied');
});

it('judges a default choice like a value', () => {
  const app = act([text('mode', { choices: ['delete', 'keep'], default: 'delete' }), text('shell', { default: 'sh' })]);
  expect(actions(app, {}, { mode: 'keep' })).toEqual(['ask', 'allow']);
});

describe('an implied option', () => {
  const parameters = [
    flag('fast', { implies: { '--skip-tests': true, '--env': 'production' } }),
    flag('safe', { offFlag: '--no-safe', default: true, offImplies: { '--force': true } }),
    flag('skip_tests'),
    flag('force'),
    text('env', { flag: '--env', default: 'test' }),
  ];

  it('is denied with the option that implies it', () => {
    expect(act(parameters, { deny: ['app act --skip-tests'] }).call({ fast: true }).message).toBe(
      '"fast" would set "skip_tests" of "app act", which is denied by the operator (deny: "app act --skip-tests"). Leave it out.',
    );
  });

  it('raises the call, also where a false that has no flag is sent against it', () => {
    const app = act(parameters, { effects: { destructive: ['app act --skip-tests'] } });
    const inputs = [{ fast: true }, { fast: true, skip_tests: false }, { fast: false }, { safe: false }];
    expect(actions(app, ...inputs)).toEqual(['ask', 'ask', 'allow', 'ask']);
    expect(app.view.changes.map(({ when }) => when)).toContain('fast is given');
  });

  it('meets a constraint, unless the call sets it itself', () => {
    const app = act(parameters, { constraints: [{ select: 'app act --env', oneOf: ['test'], optional: true }] });
    expect(actions(app, { fast: true }, { fast: true, env: 'test' })).toEqual(['refuse', 'allow']);
  });
});

describe('a file of options', () => {
  const parameters = [text('config', { readsOptions: true }), flag('debug'), text('who', { kind: 'positional' })];
  const deny = ['app act --debug'];

  it('is refused only where it could pass a rule', () => {
    expect(act(parameters, { deny }).call({ config: 'a.json' }).code).toBe('denied');
    expect(act(parameters, { effects: { destructive: deny } }).call({ config: 'a.json' }).action).toBe('ask');
    expect(act(parameters).call({ config: 'a.json' }).action).toBe('allow');
  });

  it('is allowed where the operator chose it', () => {
    const constraints = [{ select: 'app act --config', oneOf: ['a.json'] }];
    const app = act(parameters, { deny, constraints });
    expect(actions(app, { config: 'a.json' }, { config: 'b.json' })).toEqual(['allow', 'refuse']);
  });

  it('is any word that starts with the prefix', () => {
    const { call } = act([...parameters, text('to')], { deny }, { argumentFilePrefix: '@' });
    expect([call({ who: '@x' }).action, call({ to: '@x' }).action]).toEqual(['refuse', 'allow']);
    expect(call({ to: '@x' }, { words: ['act', '--to', '@x'] }).action).toBe('refuse');
  });
});

it.each([
  [{ deny: ['app act --env'] }, 'refuse'],
  [{ constraints: [{ select: 'app act --env', oneOf: ['test'], optional: true }], allowStdin: ['app act'] }, 'refuse'],
  [{ effects: { destructive: ['app act --env'] } }, 'ask'],
  [{ effects: { destructive: [{ verb: 'app act', with: { env: 'production' } }] } }, 'ask'],
])('holds %j for a positional that stdin would fill', (policy, action) => {
  const { call } = act([text('env', { kind: 'positional', fromStdin: true })], policy);
  expect([call({}).action, call({}, { stdin: 'production' }).action]).toEqual(['allow', action]);
});

it('judges each value of an option that a line gives twice', () => {
  const twice = (policy) => act([text('env')], policy).call({ env: ['production', 'test'] }, { words: [] }).action;
  expect(twice({ constraints: [{ select: 'app act --env', oneOf: ['test'] }] })).toBe('refuse');
  expect(twice({ effects: { destructive: [{ verb: 'app act', with: { env: 'production' } }] } })).toBe('ask');
});

it.each([
  [String.raw`\p{L}+`, 'café', 'p{L}'],
  [String.raw`[\p{L}\-\_]+\@x`, 'é-_@x', 'é.@x'],
  [String.raw`[\w-.]+{`, 'a-.{', 'a,{'],
  [String.raw`\\p{2}`, String.raw`\pp`, 'é'],
])('reads the pattern %s', (pattern, good, bad) => {
  const app = act([text('name')], { constraints: [{ select: 'app act --name', pattern }] });
  expect(actions(app, { name: good }, { name: bad })).toEqual(['allow', 'refuse']);
});

it('takes a test that ran out of time for the worse answer', () => {
  const options = { withTimeLimit: () => undefined };
  const judge = (policy) => act([text('name')], policy, { options }).call({ name: 'a' });
  const object = (pattern) => [{ verb: 'app act', with: { name: { pattern } } }];
  expect(judge({ constraints: [{ select: 'app act --name', pattern: 'a' }] }).message).toContain('took too long');
  expect(judge({ effects: { read: object('a') } }).effect).toBe('write');
  expect(judge({ effects: { destructive: object('b') } }).effect).toBe('destructive');
});
