import { describe, expect, it } from 'vitest';
import { catalogOf, decide, flag, text, verb } from '../testing/shop.js';

const effectOf = (one, input = {}, policy = {}) =>
  decide(policy, ['app', ...one.path].join(' '), input, {}, catalogOf('app', [one])).effect;

describe('a guess', () => {
  it.each([
    'delete',
    'cache purge',
    'db:migrate:undo',
    'schema:drop',
    'delete-bucket',
    'delete list',
    'get-and-delete',
    'exec',
    'flushall',
    'dropdb',
  ])('makes %s destructive', (path) => expect(effectOf(verb(path))).toBe('destructive'));

  it.each(['deploy', 'copy', 'create', 'list', 'list-deleted', 'get-delete-marker', 'preset', 'dropbox'])(
    'leaves %s a write',
    (path) => expect(effectOf(verb(path, [flag('force')]))).toBe('write'),
  );

  it.each([
    ['Permanently erase the archive', 'destructive'],
    ['Removes a member', 'destructive'],
    ['Stop and remove containers', 'destructive'],
    ['Tear down the stack', 'destructive'],
    ['Close the year. This cannot be undone', 'destructive'],
    ['List, create, or delete branches', 'write'],
    ['Show what was removed', 'write'],
    ['A non-destructive check', 'write'],
  ])('reads the summary %j as %s', (summary, effect) => {
    expect(effectOf(verb('act', [], { summary }))).toBe(effect);
  });

  it.each([
    [flag('force'), true, 'destructive'],
    [flag('force'), false, 'write'],
    [flag('force_with_lease'), true, 'destructive'],
    [flag('d_upper', { flag: '-D', help: 'delete branch (even if not merged)' }), true, 'destructive'],
    [flag('clear'), true, 'destructive'],
    [flag('discard_changes'), true, 'destructive'],
    [flag('accept_data_loss'), true, 'destructive'],
    [flag('reset'), true, 'destructive'],
    [flag('clear_screen'), true, 'write'],
    [flag('reset_author'), true, 'write'],
    [text('kill_signal'), 'TERM', 'write'],
    [text('on_step', { help: 'execute ACTION on each checkpoint' }), 'x', 'destructive'],
    [text('config_env'), 'core.pager=X', 'destructive'],
    [text('exec'), 'x', 'destructive'],
    [text('upload_pack'), 'x', 'destructive'],
    [text('to_command'), 'x', 'destructive'],
    [text('hook', { help: 'A shell command to run afterwards' }), 'x', 'destructive'],
    [text('exec', { multiple: true }), [], 'write'],
    [text('action', { choices: ['list', 'delete'] }), 'delete', 'destructive'],
    [text('action', { choices: ['list', 'delete'] }), 'list', 'write'],
    [text('message'), 'delete everything', 'write'],
    [text('c', { inherited: true }), 'core.pager=sh', 'destructive'],
    [text('config'), 'build.runner=sh', 'destructive'],
    [text('config'), 'site.toml', 'write'],
    [text('c'), 'a=b', 'write'],
    [flag('yes'), true, 'write'],
  ])('judges %j supplied as %j to be %s', (parameter, value, effect) => {
    expect(effectOf(verb('act', [parameter]), { [parameter.name]: value })).toBe(effect);
  });

  it('looks at the name of a program that has no commands', () => {
    expect(decide({}, 'shred', {}, {}, catalogOf('shred', [verb('')])).effect).toBe('destructive');
  });

  it('is lowered only by a declaration of that very verb', () => {
    expect(effectOf(verb('clear'), {}, { effects: { read: ['app *'] } })).toBe('destructive');
    expect(effectOf(verb('clear'), {}, { effects: { write: ['app cl*'] } })).toBe('destructive');
    expect(effectOf(verb('clear'), {}, { effects: { write: ['app clear'] } })).toBe('write');
    expect(effectOf(verb('clear', [], { effect: 'write' }))).toBe('write');
  });

  it('on a parameter is lowered only by a selector that names the flag', () => {
    const fetch = verb('fetch', [text('upload_pack')]);
    const input = { upload_pack: 'x' };
    expect(effectOf(fetch, input, { effects: { read: ['app fetch'] } })).toBe('destructive');
    expect(effectOf(fetch, input, { effects: { write: ['app * --upload-pack'] } })).toBe('destructive');
    expect(effectOf(fetch, input, { effects: { write: ['app fetch --upload-pack'] } })).toBe('write');
  });
});

describe('a declaration', () => {
  it('that is highest wins, whoever made it', () => {
    expect(effectOf(verb('a'), {}, { effects: { read: ['app a'], write: ['app *'] } })).toBe('write');
    expect(effectOf(verb('a', [], { effect: 'destructive' }), {}, { effects: { read: ['app a'] } })).toBe(
      'destructive',
    );
    expect(effectOf(verb('a', [], { effect: 'read' }), {}, { effects: { write: ['app *'] } })).toBe('write');
  });

  it('on a parameter raises the call that supplies it, and never lowers one', () => {
    const tidy = verb('tidy', [flag('fix', { effect: 'write' }), flag('list')], { effect: 'read' });
    expect([{}, { fix: false }, { fix: true }].map((input) => effectOf(tidy, input))).toEqual([
      'read',
      'read',
      'write',
    ]);
    expect(effectOf(verb('a', [flag('list')]), { list: true }, { effects: { read: ['app a --list'] } })).toBe('write');
  });

  it('on an off token raises the call that turns it off', () => {
    const policy = { effects: { destructive: ['shop branch --no-verify'] } };
    expect([true, false].map((verify) => decide(policy, 'branch', { verify }).effect)).toEqual([
      'write',
      'destructive',
    ]);
  });

  it('can be demanded of every verb', () => {
    const effects = { write: ['shop deploy'] };
    expect(decide({ undeclared: 'ask', effects }, 'db:seed').action).toBe('ask');
    expect(decide({ undeclared: 'deny', effects }, 'db:seed').code).toBe('denied');
    expect(decide({ undeclared: 'deny', effects }, 'deploy').action).toBe('allow');
  });
});
