import { buildArgv } from '@verbport/schema-core';
import { describe, expect, it } from 'vitest';
import { createSurface } from '../surface.js';
import { catalogOf, decide, flag, shop, text, verb } from '../testing/shop.js';

const shown = (policy, command, name) => {
  const surface = createSurface(shop, policy, { isWithin: () => true });
  return surface.view(surface.find(command)).verb.parameters.find((parameter) => parameter.name === name);
};

describe('a denial', () => {
  it('is the same by any spelling and with any input', () => {
    const policy = { deny: ['shop order delete'] };
    const first = decide(policy, 'shop order delete', { id: '1' });
    expect(first).toMatchObject({ code: 'denied', rule: 'deny: "shop order delete"' });
    for (const command of ['order rm', 'shop_order_delete', 'order.delete']) {
      expect(decide(policy, command, { nonsense: 1 }, { readOnly: true })).toEqual(first);
    }
  });

  it.each(['delete', '--delete', '-d', 'Delete'])('of a parameter holds when it is spelt %s', (key) => {
    expect(decide({ deny: ['shop * -d'] }, 'branch', { [key]: true }).code).toBe('denied');
  });

  it('of a parameter takes it out of the schema and of suggestions', () => {
    const policy = { deny: ['shop deploy --force'] };
    expect(shown(policy, 'deploy', 'force')).toBeUndefined();
    expect(decide(policy, 'deploy', { forse: true }).message).not.toContain('force');
    expect(decide(policy, 'deploy', {}).action).toBe('allow');
  });

  it.each(['NFC', 'NFD'])('holds however an accent is saved (%s)', (form) => {
    const catalog = catalogOf('app', [verb('café'.normalize(form))]);
    for (const id of ['app café'.normalize('NFC'), 'app café'.normalize('NFD')]) {
      expect(decide({ deny: [id] }, id, {}, {}, catalog).code).toBe('denied');
    }
  });

  it('of a required parameter denies its verb', () => {
    expect(decide({ deny: ['shop order add --item'] }, 'order add', {}).code).toBe('denied');
  });

  it("of a flag covers a parent's option of the same spelling", () => {
    const both = verb('run', [text('env', { flag: '--env' }), text('env_parent', { flag: '--env', inherited: true })]);
    expect(decide({ deny: ['app run --env'] }, 'run', { env_parent: 'x' }, {}, catalogOf('app', [both])).code).toBe(
      'denied',
    );
  });

  it('of a group covers its dotted fields, however they are sent', () => {
    const move = catalogOf('app', [verb('move', [text('target.x'), text('speed')])]);
    for (const input of [{ 'target.x': 'a' }, { target: { x: 'a' } }]) {
      expect(decide({ deny: ['app move --target'] }, 'move', input, {}, move).code).toBe('denied');
    }
  });

  it('of a flag with a wildcard covers every flag that fits', () => {
    const push = catalogOf('git', [verb('push', [flag('force'), flag('force_with_lease'), flag('tags')])]);
    const codes = ['force', 'force_with_lease', 'tags'].map(
      (name) => decide({ deny: ['git push --force*'] }, 'push', { [name]: true }, {}, push).code,
    );
    expect(codes).toEqual(['denied', 'denied', undefined]);
  });

  it('of a positional never lets the next one slide into its place', () => {
    const pair = verb('copy', [text('from', { kind: 'positional' }), text('to', { kind: 'positional' })]);
    const permit = decide({ deny: ['app copy --from'] }, 'copy', { to: 'x' }, {}, catalogOf('app', [pair]));
    expect(buildArgv(permit.verb, permit.input).ok).toBe(false);
  });
});

describe('a list of arguments that is handed on', () => {
  const args = text('args', { kind: 'positional', multiple: true });
  const app = catalogOf('app', [verb('build', [flag('debug'), text('env')]), verb('plugin', [args])]);
  const policy = { deny: ['app * --debug'], constraints: [{ select: 'app * --env', oneOf: ['test'] }] };

  it.each([
    [['x', '--debug'], 'refuse'],
    [['--env=production'], 'refuse'],
    [['--force'], 'ask'],
    [['--no-prune', '--debugger', 'force'], 'allow'],
  ])('holding %j is answered with %s', (sent, action) => {
    expect(decide(policy, 'plugin', { args: sent }, {}, app).action).toBe(action);
  });
});

describe('a persona', () => {
  const policy = {
    effects: { read: ['shop order list', 'shop branch'] },
    personas: { auditor: { maxEffect: 'read' }, clerk: { allow: ['shop order *'], maxEffect: 'write' } },
  };

  it('is told which other persona could make the call', () => {
    expect(decide({ ...policy, persona: 'auditor' }, 'order add', { item: 'x' }).message).toContain(
      'The persona "clerk" could',
    );
    expect(decide({ ...policy, persona: 'clerk' }, 'deploy').message).toBe(
      '"shop deploy" is outside the scope of the persona "clerk". No persona can make this call.',
    );
  });

  it('cannot pass its highest effect through a parameter', () => {
    expect(decide({ ...policy, persona: 'auditor' }, 'branch').action).toBe('allow');
    expect(decide({ ...policy, persona: 'auditor' }, 'branch', { delete: true }).code).toBe('denied');
  });

  it('is not needed to run reads alone', () => {
    for (const [extra, request] of [
      [{ readOnly: true }, {}],
      [{}, { readOnly: true }],
    ]) {
      expect(decide({ ...policy, ...extra }, 'branch', {}, request).action).toBe('allow');
      expect(decide({ ...policy, ...extra }, 'branch', { delete: true }, request).code).toBe('not_read_only');
      expect(decide({ ...policy, ...extra }, 'deploy', {}, request).code).toBe('not_read_only');
      expect(decide({ ...policy, ...extra }, 'order add', {}, request).code).toBe('not_read_only');
    }
  });
});

describe('a constraint', () => {
  const limit = (flag, rule, extra = {}) => ({ constraints: [{ select: `shop deploy ${flag}`, ...rule }], ...extra });

  it.each([
    ['-e', { oneOf: ['staging'] }, { env: 'staging' }, 'allow'],
    ['-e', { oneOf: ['staging'] }, { '--env': 'production' }, 'refuse'],
    ['--env', { oneOf: ['staging'] }, {}, 'refuse'],
    ['--env', { oneOf: ['staging'] }, { env: null }, 'refuse'],
    ['--env', { oneOf: ['staging'], optional: true }, {}, 'allow'],
    ['--env', { oneOf: ['production'] }, {}, 'allow'],
    ['--env', { pattern: 'dev|test' }, { env: 'test' }, 'allow'],
    ['--env', { pattern: 'dev|test' }, { env: 'dev-prod' }, 'refuse'],
    ['--env', { pattern: 'dev|test' }, { env: 'prod\ntest' }, 'refuse'],
    ['--env', { within: ['data'] }, { env: 'data/x' }, 'allow'],
    ['--env', { within: ['data'] }, { env: 'other/x' }, 'refuse'],
    ['--tags', { oneOf: ['a', 'b'] }, { tags: ['b', 'a'] }, 'allow'],
    ['--tags', { oneOf: ['a', 'b'] }, { tags: ['a', 'c'] }, 'refuse'],
    ['--tags', { oneOf: ['a', 'b'] }, { tags: [] }, 'refuse'],
    ['--replicas', { oneOf: ['2'] }, { replicas: 2 }, 'allow'],
    ['--force', { oneOf: [false] }, {}, 'allow'],
    ['--force', { oneOf: [false] }, { force: true }, 'refuse'],
    ['--env', { value: 'staging' }, { env: 'staging' }, 'allow'],
    ['--env', { value: 'staging' }, { env: 'production' }, 'refuse'],
    ['--tags', { value: ['a'] }, { tags: [] }, 'refuse'],
  ])('on %s of %j answers %j with %s', (flag, rule, input, action) => {
    const expected = action === 'refuse' ? { action, code: 'denied' } : { action };
    expect(decide(limit(flag, rule), 'deploy', input)).toMatchObject(expected);
  });

  it('sends a fixed value for the agent', () => {
    expect(decide(limit('--replicas', { value: '3' }), 'deploy', {}).input).toEqual({ replicas: 3 });
  });

  it('sends the default that it judged, so that nothing else can fill in another value', () => {
    const app = catalogOf('app', [verb('ship', [text('env', { flag: '--env', default: 'test' })])]);
    const sent = (input, rule) =>
      decide({ constraints: [{ select: 'app ship --env', oneOf: ['test', 'demo'], ...rule }] }, 'ship', input, {}, app)
        .input;
    expect([sent({}), sent({ env: 'demo' }), sent({}, { optional: true })]).toEqual([
      { env: 'test' },
      { env: 'demo' },
      {},
    ]);
  });

  it('fixes a value that only one action of a function requires', () => {
    const cases = [{ when: ['open'], parameters: [text('door', { required: true })] }];
    const act = catalogOf('app', [verb('act', [text('action', { choices: ['open'], cases }), text('door')])]);
    const policy = { constraints: [{ select: 'app act --door', value: 'front' }] };
    expect(decide(policy, 'act', { action: 'open' }, {}, act).input).toEqual({ action: 'open', door: 'front' });
  });

  it('shows in the schema', () => {
    const parameter = shown(limit('--env', { oneOf: ['staging'] }), 'deploy', 'env');
    expect(parameter).toMatchObject({ choices: ['staging'], required: true });
    expect(parameter.default).toBeUndefined();
    expect(shown(limit('--env', { within: ['data'] }), 'deploy', 'env').help).toBe('Must be a path within "data".');
  });

  it('keeps stdin out unless the operator allows it', () => {
    const call = (extra) =>
      decide(limit('--env', { value: 'staging' }, extra), 'deploy', {}, { stdin: 'env=production' });
    expect(call().code).toBe('denied');
    expect(call({ allowStdin: ['shop deploy'] }).action).toBe('allow');
  });
});

describe('an override', () => {
  const argvOf = (override, input) => {
    const permit = decide({ overrides: [override] }, 'deploy', input);
    return permit.code ?? buildArgv(permit.verb, permit.input).argv;
  };

  it('changes a type, multiplicity, requiredness or help', () => {
    expect(argvOf({ select: 'shop deploy --env', multiple: true }, { env: ['a', 'b'] })).toEqual([
      'deploy',
      '--env=a',
      '--env=b',
    ]);
    expect(argvOf({ select: 'shop deploy --env', type: 'integer' }, { env: 'x' })).toBe('invalid_arguments');
    expect(argvOf({ select: 'shop deploy --env', required: true }, {})).toBe('invalid_arguments');
    expect(shown({ overrides: [{ select: 'shop deploy --env', help: 'Where' }] }, 'deploy', 'env').help).toBe('Where');
  });

  it('turns a switch into a counter, and leaves a value a value', () => {
    expect(argvOf({ select: 'shop deploy --force', type: 'integer' }, { force: 2 })).toEqual([
      'deploy',
      '--force',
      '--force',
    ]);
    expect(argvOf({ select: 'shop deploy --env', type: 'boolean' }, { env: false })).toEqual(['deploy', '--env=false']);
  });
});

describe('a secret', () => {
  it('is masked by its name, by declaration, and when its key is unknown', () => {
    const surface = createSurface(shop, { secrets: ['shop deploy --tags'] });
    const input = { apiToken: 's', tags: ['s', 's'], pasword: 's', env: { db_password: 's', host: 'h' }, force: true };
    expect(surface.mask(surface.find('deploy'), input)).toEqual({
      apiToken: '***',
      tags: ['***', '***'],
      pasword: '***',
      env: { db_password: '***', host: 'h' },
      force: true,
    });
  });

  it('is echoed by no schema and no refusal', () => {
    const policy = { constraints: [{ select: 'shop deploy --api-token', value: 'sesame' }] };
    const echoed = [
      shown({}, 'deploy', 'api_token'),
      shown(policy, 'deploy', 'api_token'),
      decide(policy, 'deploy', { api_token: 'guess' }),
      decide({}, 'deploy', { api_token: ['guess'] }),
    ];
    expect(JSON.stringify(echoed)).not.toMatch(/hunter2|sesame|guess/);
  });
});
